#pragma once

#include <memory>
#include <vector>

#include "app/context.hpp"
#include "app/games/game_summary.hpp"

namespace reversi {

/// The player's results against one level on one size.
struct Standing {
  int size = kDefaultSize;
  Level level;
  int won = 0;
  int drawn = 0;
  int lost = 0;

  bool operator==(const Standing&) const = default;
};

/// The stored games, latest first. Nothing is read until the Games tab is shown; from then on it follows every
/// change, in this browser tab or another.
class GameList {
 public:
  explicit GameList(Context& context);

  bool isLoaded() const { return loaded_; }
  /// Why the games could not be listed.
  const std::optional<Message>& trouble() const { return trouble_; }
  int total() const { return static_cast<int>(entries_.size()); }
  /// The games that match the search.
  int count() const { return static_cast<int>(matches_.size()); }
  const GameSummary& operator[](int row) const { return matches_[row]->game; }
  const std::vector<Standing>& standings() const { return standings_; }

  const std::string& query() const { return query_; }
  /// Finds the games that have every word of the query.
  void search(std::string query);
  void remove(int firstRow, int rows);
  /// Brings back the games that the latest notice counted.
  void undoRemoval();

 private:
  struct Entry {
    GameSummary game;
    std::string searchable;
  };
  using Entries = std::vector<std::unique_ptr<Entry>>;

  void loadIfNeeded();
  void loadAfter(const std::string& id);
  void receivePage(const Json& answer);
  void applyChanges();
  void countStandings();
  static std::unique_ptr<Entry> entryOf(const Json& row);

  Context& context_;
  Entries entries_;
  std::vector<const Entry*> matches_;
  std::vector<Standing> standings_;
  std::string query_;
  /// The language of the searchable texts, told by one of its words.
  std::string languageSample_;

  bool loaded_ = false;
  bool stale_ = true;
  /// The pages so far, while the list is being read.
  std::optional<Entries> arriving_;
  std::vector<Json> changedRows_;
  std::optional<Message> trouble_;

  std::vector<Json> removedIds_;
  Milliseconds removedAt_ = 0;
};

}  // namespace reversi
