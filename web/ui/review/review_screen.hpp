#pragma once

#include <memory>
#include <vector>

#include "app/review/review_controller.hpp"
#include "ui/board/board_widget.hpp"
#include "ui/review/dialog_panels.hpp"
#include "ui/review/openings_pane.hpp"
#include "ui/review/review_pane.hpp"
#include "ui/screens/screen.hpp"

namespace reversi::ui {

/// The board, and a panel of three rows: a choice of pane or of line, the panes, and the green button between arrows.
class ReviewScreen : public Screen {
 public:
  ReviewScreen(Context& context, ReviewController& review);

  void draw(Ui& ui, const Layout& layout) override;
  void drawDialogs(Ui& ui) override;

 private:
  ReviewSession& session() { return review_.session(); }

  void takeKeys(Ui& ui);
  void takeSteps(Ui& ui);
  void drawPanel(Ui& ui, Rect panel, bool withPlayers);
  /// Chooses among the panes from `first` on, and gives the chosen one.
  ReviewPane& choosePane(Ui& ui, Rect rect, int first);
  void drawHead(Ui& ui, Rect row, bool withPanes);
  void drawLineChoice(Ui& ui, Rect row);
  void drawPane(Ui& ui, Rect rect, ReviewPane& pane);
  void drawEditor(Ui& ui, Rect panel);
  void drawRetryActions(Ui& ui, Rect row);
  void drawFoot(Ui& ui, Rect row);
  void drawMainAction(Ui& ui, Rect rect);
  /// Leads through a finished review: from one key moment to the next, and then back to the overview.
  void drawTourAction(Ui& ui, Rect rect);

  Context& context_;
  ReviewController& review_;
  ReviewView view_;
  BoardWidget board_;
  /// The coach's is first.
  std::vector<std::unique_ptr<ReviewPane>> panes_;
  OpeningsPane* openings_ = nullptr;
  int pane_ = 0;
  ReviewDialogPanels dialogPanels_;
};

}  // namespace reversi::ui
