#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "app/context.hpp"
#include "store/open_game.hpp"

namespace reversi {

/// Where a tab was: enough to draw its board at once, before the database has answered.
struct Bookmark {
  /// One game, without its analysis.
  StoredGame game;
  bool isStored = false;
  /// The moves that lead to the board.
  std::string shown;
  /// The tab's own.
  Json state;
};

/// The game that a tab shows: how it gets there, what a deletion does to it, and how a reload finds it again.
class ShownGame {
 public:
  enum class Event {
    Opened,
    /// Its analysis, details or reviews have changed elsewhere.
    Notes,
    /// Its played line has, or it was deleted while the player was looking at it.
    Line,
    /// It was deleted, and the listener must open another.
    Gone,
  };

  ShownGame(Context& context, Tab tab, const std::string& name, std::function<void(Event)> onEvent);
  ShownGame(const ShownGame&) = delete;
  ShownGame& operator=(const ShownGame&) = delete;

  OpenGame& operator*() const { return *open_; }
  OpenGame* operator->() const { return open_.get(); }
  /// Empty until the game is stored.
  std::string address() const { return open_ && open_->isStored() ? open_->game().id : ""; }
  /// Another game is on its way.
  bool isOpening() const { return opening_.has_value(); }
  /// The game is as its bookmark has it, and its analysis is on its way.
  bool isResuming() const { return resuming_.has_value(); }

  /// Gives the game an id and a date, and stores it as soon as it is worth keeping.
  void start(Game game);
  void open(const StoredGame& stored, const Fact& head);
  /// Opens the last game to have changed under this id, or says why it cannot.
  void open(const std::string& id);
  /// Stores a game from outside, and opens what has become of it.
  void admit(const StoredGame& arrival, std::function<void()> then);

  /// This browser tab's own, which a reload resumes whatever others do; or on a new visit the last that any tab left.
  std::optional<Bookmark> loadBookmark() const;
  void resume(const Bookmark& bookmark);
  void saveBookmark() const;

  /// What else the tab needs after a reload.
  Json state;

 private:
  void show(std::unique_ptr<OpenGame> open, const std::optional<std::string>& shownMoves = std::nullopt);
  void takeInNews(OpenGame::News news);

  Context& context_;
  Tab tab_;
  std::string bookmarkName_;
  std::function<void(Event)> onEvent_;
  std::unique_ptr<OpenGame> open_;
  std::optional<Ticket> opening_;
  /// While a resumed game is being read.
  std::optional<Ticket> resuming_;
};

}  // namespace reversi
