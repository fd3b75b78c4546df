#pragma once

#include <functional>
#include <optional>

#include "app/context.hpp"
#include "app/play/play_view.hpp"
#include "app/services/analysis.hpp"

namespace reversi {

/// The engine's work during a person's turn: a hint, every move's value, and Max's thinking ahead. It notes in the
/// game the advice that has reached the board.
class Adviser {
 public:
  /// `onHelpNoted` is called when the game has been changed for it.
  Adviser(Context& context, std::function<void()> onHelpNoted);

  /// Call it whenever the board changes, with the game if the person here is to move and may be helped.
  void beginTurn(OpenGame* open);
  /// Call it whenever the settings or the tab on show change.
  void updateSearches();
  void hint();
  void show(PlayView& view) const;

 private:
  /// Null while there is nothing to put on the board.
  const Reply* shownAdvice() const;
  void searchForAdvice();
  void thinkAhead();
  void noteHelp();

  Context& context_;
  std::function<void()> onHelpNoted_;
  OpenGame* open_ = nullptr;
  bool hintWanted_ = false;
  Analysis advice_;
  Ticket thinkingAhead_;
};

}  // namespace reversi
