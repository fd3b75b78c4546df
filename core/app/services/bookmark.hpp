#pragma once

#include <optional>
#include <string>

#include "app/context.hpp"
#include "store/open_game.hpp"

namespace reversi {

/// Where a tab was: enough to draw its board at once, and to find its game in the repository.
struct Bookmark {
  /// As much of it as a link holds.
  Game game;
  /// The moves that lead to the board.
  std::string shown;
  bool paused = false;
  bool awaitsOpening = false;

  static Bookmark of(const OpenGame& open);
  /// This browser tab's own, which a reload resumes whatever others do; or on a new visit the last that any tab saved.
  static std::optional<Bookmark> load(Context& context, const std::string& name);
  void save(Context& context, const std::string& name) const;

  /// The head to open: the bookmarked game if it is under this id, and otherwise the last to have changed.
  const Fact* headIn(const StoredGame& stored) const;
  /// Puts the cursor where it was, unless that was the end of a game that has gone on since.
  void moveCursor(OpenGame& open) const;
};

}  // namespace reversi
