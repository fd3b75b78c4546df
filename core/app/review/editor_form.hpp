#pragma once

#include <optional>
#include <string>

#include "app/context.hpp"

namespace reversi {

class ReviewController;

/// Opens and closes the session's position editor as a dialog, and keeps its position as a draft of the game.
class EditorForm {
 public:
  EditorForm(Context& context, ReviewController& review);

  /// With the draft, or else the position on the board.
  void open() { dialog_.open(); }
  void discard();

 private:
  RoutedDialog::Rules dialogRules();
  void startEditing();
  void keepDraft();
  void stopEditing();

  Context& context_;
  ReviewController& review_;
  /// While it is open.
  std::optional<std::string> draftName_;
  RoutedDialog dialog_;
};

}  // namespace reversi
