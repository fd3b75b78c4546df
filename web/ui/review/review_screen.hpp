#pragma once

#include <vector>

#include "app/review/review_controller.hpp"
#include "ui/board/board_widget.hpp"
#include "ui/review/coach_pane.hpp"
#include "ui/review/dialog_panels.hpp"
#include "ui/review/engine_pane.hpp"
#include "ui/review/moves_pane.hpp"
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
  using Panes = std::vector<ReviewPane*>;

  ReviewSession& session() { return review_.session(); }

  void takeKeys(Ui& ui);
  void takeSteps(Ui& ui);
  void drawPanel(Ui& ui, Rect panel, bool withPlayers);
  void drawOnePane(Ui& ui, Rect panel, bool withPlayers);
  /// The coach's pane, and beside or below it the others.
  void drawPanes(Ui& ui, Rect panel, bool sideBySide);
  /// The player's choice if it is among these, and otherwise the first.
  ReviewPane& chosenOf(const Panes& panes) const;
  void drawPaneChoice(Ui& ui, Rect rect, const Panes& panes);
  /// With the choice among `panes` or, if there are none, with other buttons.
  void drawHead(Ui& ui, Rect row, const Panes& panes);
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
  CoachPane coach_{review_};
  MovesPane moves_{review_};
  EnginePane engine_{review_};
  OpeningsPane openings_{review_};
  ReviewPane* chosenPane_ = &coach_;
  ReviewDialogPanels dialogPanels_;
};

}  // namespace reversi::ui
