#pragma once

#include "app/app.hpp"
#include "ui/board/board_widget.hpp"
#include "ui/screens/screen.hpp"
#include "ui/study/study_dialogs.hpp"

namespace reversi::ui {

class StudyScreen : public Screen {
 public:
  explicit StudyScreen(App& app) : app_(app), dialogs_(app) {}

  void draw(Ui& ui, const Layout& layout) override;
  void drawDialogs(Ui& ui) override { dialogs_.draw(ui, view_); }

 private:
  StudySession& session() { return app_.study.session(); }

  void takeSteps(Ui& ui);
  void drawPanel(Ui& ui, Rect panel, bool withPlayers);
  void drawGraphCard(Ui& ui, Rect rect, bool withPlayers);
  void drawStatus(Ui& ui, Rect rect);
  void drawEditor(Ui& ui, Rect panel);
  void drawRetryActions(Ui& ui, Rect rect);
  void drawVariationActions(Ui& ui, Rect rect);
  void drawReviewActions(Ui& ui, Rect rect);
  void drawToolbar(Ui& ui, Rect rect);

  App& app_;
  StudyView view_;
  /// The move whose card was drawn last. Another's is read from the top.
  NodeId cardNode_ = GameTree::kRoot;
  BoardWidget board_;
  MoveList moves_;
  StudyDialogs dialogs_;
};

}  // namespace reversi::ui
