#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "app/context.hpp"

namespace reversi {

/// The player's results against one level on one size.
struct Standing {
  int size = kDefaultSize;
  Level level;
  int won = 0;
  int drawn = 0;
  int lost = 0;
  /// Of those won, the games with a hint or a move taken back.
  int wonWithHelp = 0;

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

 private:
  struct Entry {
    GameSummary game;
    std::string searchable;
  };
  using Entries = std::vector<std::unique_ptr<Entry>>;

  void hear(const StoredGame* game);
  void catchUp();
  void loadAfter(const std::string& key);
  void finishLoading();
  void applyChanges();
  void countStandings();

  Context& context_;
  Entries entries_;
  std::vector<const Entry*> matches_;
  std::vector<Standing> standings_;
  std::string query_;
  /// The language of the searchable texts, told by one of its words.
  std::string languageSample_;

  bool loaded_ = false;
  bool stale_ = true;
  std::optional<Message> trouble_;
  /// The pages so far, while the list is being read.
  std::optional<Repository::Page> arriving_;
  /// The games under each id that has changed since the list was last put in order.
  std::map<std::string, std::vector<GameSummary>> changes_;
  Ticket watching_;
  Ticket loading_;
  Ticket waiting_;
  Ticket merging_;
};

}  // namespace reversi
