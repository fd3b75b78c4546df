#include "ui/train/train_screen.hpp"

#include <algorithm>

#include "ui/board/board_painter.hpp"
#include "ui/board/game_cards.hpp"
#include "ui/train/train_widgets.hpp"

namespace reversi::ui {
namespace {

constexpr auto kTrainBackIcon = Icon{0xe048};
constexpr auto kDailyIcon = Icon{0xe2b9};
constexpr auto kErrorsIcon = Icon{0xe180};
constexpr auto kShelfIcon = Icon{0xe29c};

/// Room for the longest lesson text, so that the buttons under it never move.
constexpr float kInstructionHeight = 200;

}  // namespace

void TrainScreen::draw(Ui& ui, const Layout& layout) {
  switch (train_.page()) {
    case TrainController::Page::Menu: drawMenu(ui, layout); break;
    case TrainController::Page::Shelf: drawShelf(ui, layout); break;
    default: drawDrill(ui, layout);
  }
  if (train_.page() != TrainController::Page::Menu && ui.takeKey("Escape")) train_.goBack();
}

void TrainScreen::drawMenu(Ui& ui, const Layout& layout) {
  const TrainMenuView view = train_.menuView();
  drawChoices(ui, layout, view.status, view.suggestion, [&](Rect& area) {
    if (!view.trouble.empty()) {
      paragraph(ui, "trouble", area, view.trouble, kBodyText, ui.theme.attention);
      if (button(ui, "retry", area.cutTop(kControlHeight, kPadding), {ui.text("engine.retry")})) {
        train_.retryLoading();
      }
    }
    if (entryRow(ui, "daily", area, view.daily, kDailyIcon)) train_.openDaily();
    if (entryRow(ui, "errors", area, view.errors, kErrorsIcon)) train_.openErrors();
    if (entryRow(ui, "shelf", area, view.shelf, kShelfIcon)) train_.openShelf();
    const std::vector<TrainEntry> lessons = train_.lessonEntries();
    if (lessons.empty()) return;
    area.cutTop(kPanelGap);
    heading(ui, "lessons", area, ui.text("train.lesson.heading"));
    if (const auto lesson = lessonList(ui, area, lessons, std::nullopt)) train_.openLesson(*lesson);
  });
}

void TrainScreen::drawShelf(Ui& ui, const Layout& layout) {
  const ShelfView view = train_.shelfView();
  drawChoices(ui, layout, view.status, view.suggestion, [&](Rect& area) {
    std::vector<Choice> sizes;
    for (const int size : view.sizes) sizes.push_back({ui.text(Message("setup.sizeOption").with("size", size))});
    if (const auto picked = choose(ui, "size", area, ui.text("setup.size"), sizes, view.chosenSize)) {
      train_.chooseSize(view.sizes[*picked]);
    }
    std::vector<Choice> ranks;
    for (const TrainEntry& entry : view.difficulties) ranks.push_back({entry.title, entry.caption});
    if (const auto picked = choose(ui, "rank", area, ui.text("train.shelf.difficulty"), ranks, view.chosenDifficulty)) {
      train_.chooseDifficulty(static_cast<coach::Difficulty>(*picked));
    }
    if (const auto puzzle = puzzleGrid(ui, area, train_.shelfTicks(), std::nullopt)) train_.openPuzzle(*puzzle);
  });
}

void TrainScreen::drawChoices(Ui& ui, const Layout& layout, const Status& status, const TrainSuggestion& suggestion,
                              const Content& list) {
  const bool isMenu = train_.page() == TrainController::Page::Menu;
  Rect strip = layout.strip;
  declareStatus(ui, strip, status);
  if (!isMenu) drawBack(ui, strip);
  drawCaptioned(ui, strip, status.title, status.detail);

  Rect rest = layout.panel;
  if (layout.upright) {
    rest = layout.body();
    rest.cutTop(layout.strip.height, kPanelGap);
    drawSuggestion(ui, rest.cutBottom(kControlHeight, kPanelGap), suggestion);
  } else {
    drawBoardPicture(ui.paint, layout.board, viewBoard(suggestion.picture, false));
    // The picture looks like a board to play on, so a click anywhere on it does what the button does.
    if (ui.element("poster", {.role = "backdrop", .rect = layout.board}).activated) train_.followSuggestion();
    Rect poster = layout.board;
    const Rect place =
        Rect::around(poster.cutBottom(poster.height * 0.4F).centre(), std::min(260.0F, poster.width), 56);
    if (!suggestion.label.empty()) ui.paint.fill(place.inset(-5), ui.theme.card, kRadius + 5);
    drawSuggestion(ui, place, suggestion);
  }
  scrollArea(ui, isMenu ? "menu" : "shelf", rest, status.title, list);
}

void TrainScreen::drawSuggestion(Ui& ui, Rect rect, const TrainSuggestion& suggestion) {
  // Each page has its own id, so that the focus moves on with the page.
  const char* id = train_.page() == TrainController::Page::Menu ? "suggestion" : "start";
  if (!suggestion.label.empty() && button(ui, id, rect, {suggestion.label, icons::kPlay, Button::Look::Primary})) {
    train_.followSuggestion();
  }
}

void TrainScreen::drawBack(Ui& ui, Rect& strip) {
  const Rect place = Rect::around(strip.cutLeft(kControlHeight, kGap).centre(), kControlHeight, kControlHeight);
  if (button(ui, "back", place,
             {ui.text("train.back"), kTrainBackIcon, Button::Look::Plain, Button::Shape::IconOnly})) {
    train_.goBack();
  }
}

void TrainScreen::drawDrill(Ui& ui, const Layout& layout) {
  const DrillView view = train_.drillView();
  Rect panel = layout.panel;
  Rect instructions = panel.cutTop(std::min(kInstructionHeight, panel.height - kControlHeight - kPanelGap), kPanelGap);
  // The card for a move that awaits its second tap brings a status of its own.
  const auto pending = board_.pending();
  if (!pending) declareStatus(ui, instructions, view.status);

  Rect strip = layout.strip;
  drawBack(ui, strip);
  const Rect counts = strip.cutRight(44, kGap);
  ui.element("title", {.role = "heading", .rect = strip, .label = ui.text.list({view.title, view.caption})});
  drawCaptioned(ui, strip, view.title, view.caption);
  discCounts(ui, counts, view.board.position);

  if (const auto square = board_.draw(ui, layout.board, view.board)) train_.place(*square);
  if (!pending) {
    instructionCard(ui, instructions, view.status, view.note);
  } else if (confirmMoveCard(ui, instructions, *pending)) {
    train_.place(board_.takePending());
  }
  drawOffers(ui, panel.cutTop(kControlHeight, kPadding), view.offers);
  if (panel.height >= 2 * kControlHeight) drawNeighbours(ui, panel);

  if (ui.takeKey("t")) train_.act(DrillAction::Hint);
  if (ui.takeKey("Undo") || ui.takeKey("u")) train_.act(DrillAction::TakeBack);
  if (ui.takeKey("s")) context_.notices.inform(verbatim(describePosition(view.board.position, ui.text)));
}

void TrainScreen::drawOffers(Ui& ui, Rect rect, const std::vector<DrillOffer>& offers) {
  const auto before = std::exchange(primaryOffer_, std::nullopt);
  const auto count = static_cast<int>(offers.size());
  for (int i = 0; i < count; ++i) {
    const DrillOffer& offer = offers[i];
    const Button spec{.label = ui.text(offer.label),
                      .look = offer.primary ? Button::Look::Primary : Button::Look::Plain,
                      .enabled = offer.enabled};
    if (offer.primary) primaryOffer_ = offer.action;
    // Enter then goes on, and the focus returns to the board when the button has gone.
    if (offer.primary && before != offer.action && ui.focusIsVisible()) ui.focus(offer.label);
    if (!button(ui, offer.label, rect.column(i, count, kPanelGap), spec)) continue;
    askingToDismiss_ = offer.action == DrillAction::Dismiss;
    if (!askingToDismiss_) train_.act(offer.action);
  }
}

void TrainScreen::drawNeighbours(Ui& ui, Rect rect) {
  const int open = train_.openIndex();
  if (train_.page() == TrainController::Page::Lesson) {
    scrollArea(ui, "lessons", rect, ui.text("train.lesson.heading"), [&](Rect& area) {
      if (const auto lesson = lessonList(ui, area, train_.lessonEntries(), open)) train_.openLesson(*lesson);
    });
  } else if (train_.page() == TrainController::Page::ShelfPuzzle) {
    scrollArea(ui, "neighbours", rect, ui.text("train.shelf.title"), [&](Rect& area) {
      if (const auto puzzle = puzzleGrid(ui, area, train_.shelfTicks(), open)) train_.openPuzzle(*puzzle);
    });
  }
}

void TrainScreen::drawDialogs(Ui& ui) {
  if (!askingToDismiss_) return;
  const auto yes = confirm(ui, "dismiss", ui.text("train.errors.removeTitle"), ui.text("train.errors.removeText"),
                           ui.text("dialog.cancel"), ui.text("train.errors.remove"));
  askingToDismiss_ = !yes.has_value();
  if (yes == true) train_.act(DrillAction::Dismiss);
}

}  // namespace reversi::ui
