#pragma once

#include "app/train/train_controller.hpp"
#include "ui/board/board_widget.hpp"
#include "ui/kit/panels.hpp"
#include "ui/screens/screen.hpp"

namespace reversi::ui {

class TrainScreen : public Screen {
 public:
  TrainScreen(Context& context, TrainController& train) : context_(context), train_(train) {}

  void draw(Ui& ui, const Layout& layout) override;
  void drawDialogs(Ui& ui) override;

 private:
  void drawMenu(Ui& ui, const Layout& layout);
  void drawShelf(Ui& ui, const Layout& layout);
  /// A page of choices: its status in the strip, and its list. Where there is room the suggestion stands on a board.
  void drawChoices(Ui& ui, const Layout& layout, const Status& status, const TrainSuggestion& suggestion,
                   const Content& list);
  void drawSuggestion(Ui& ui, Rect rect, const TrainSuggestion& suggestion);
  /// Cuts the button from the left of `strip`.
  void drawBack(Ui& ui, Rect& strip);

  void drawDrill(Ui& ui, const Layout& layout);
  void drawOffers(Ui& ui, Rect rect, const std::vector<DrillOffer>& offers);
  /// The other lessons, or the other puzzles of the shelf.
  void drawNeighbours(Ui& ui, Rect rect);

  Context& context_;
  TrainController& train_;
  BoardWidget board_;
  std::optional<DrillAction> primaryOffer_;
  bool askingToDismiss_ = false;
};

}  // namespace reversi::ui
