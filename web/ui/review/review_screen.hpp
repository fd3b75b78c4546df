#pragma once

#include "app/review/review_controller.hpp"
#include "ui/board/board_widget.hpp"
#include "ui/review/review_dialogs.hpp"
#include "ui/screens/screen.hpp"

namespace reversi::ui {

class ReviewScreen : public Screen {
 public:
  ReviewScreen(Context& context, ReviewController& review)
      : context_(context), review_(review), dialogs_(context, review) {}

  void draw(Ui& ui, const Layout& layout) override;
  void drawDialogs(Ui& ui) override { dialogs_.draw(ui); }

 private:
  ReviewSession& session() { return review_.session(); }

  void takeSteps(Ui& ui);
  void drawPanel(Ui& ui, Rect panel, bool withPlayers);
  void drawGraphCard(Ui& ui, Rect rect, bool withPlayers);
  void drawStatus(Ui& ui, Rect rect);
  void drawEditor(Ui& ui, Rect panel);
  void drawRetryActions(Ui& ui, Rect rect);
  void drawVariationActions(Ui& ui, Rect rect);
  void drawReviewActions(Ui& ui, Rect rect);
  void drawToolbar(Ui& ui, Rect rect);

  Context& context_;
  ReviewController& review_;
  ReviewView view_;
  /// The move whose card was drawn last. Another's is read from the top.
  NodeId cardNode_ = GameTree::kRoot;
  BoardWidget board_;
  MoveList moves_;
  ReviewDialogs dialogs_;
};

}  // namespace reversi::ui
