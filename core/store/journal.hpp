#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "ports/key_value_store.hpp"
#include "store/stored_game.hpp"

namespace reversi {

/// The changes that the database does not have yet. Each is also written at once to a store that a reload cannot
/// interrupt, under a key of this page's own so that two tabs never write the same one.
class Journal {
 public:
  Journal(KeyValueStore& store, std::string writer) : store_(store), writer_(std::move(writer)) {}

  /// Null when there is none.
  const StoredGame* find(const std::string& id) const;
  std::vector<const StoredGame*> all() const;

  /// Keeps the change in memory only.
  void hold(const StoredGame& game);
  /// False when the store refused it, so that it would not outlast a reload.
  bool write(const StoredGame& game);
  /// Takes up what other pages have left in the store, and returns the ids.
  std::vector<std::string> recover();
  /// The database has this copy now, so the journal forgets it, unless it has changed since.
  void settle(const StoredGame& written);
  /// Leaves the game in the store, for a newer version to find.
  void abandon(const std::string& id) { changes_.erase(id); }

 private:
  struct Change {
    StoredGame game;
    /// The store's entries that `game` covers, each with its text.
    std::map<std::string, std::string> entries;
  };

  void removeEntries(Change& change);

  KeyValueStore& store_;
  std::string writer_;
  std::map<std::string, Change> changes_;
};

}  // namespace reversi
