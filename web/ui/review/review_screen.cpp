#include "ui/review/review_screen.hpp"

#include "ui/kit/panels.hpp"
#include "ui/review/editor_panel.hpp"
#include "ui/review/review_cards.hpp"
#include "ui/review/score_graph.hpp"

namespace reversi::ui {
namespace {

/// The graph, a card of four lines, and two rows of buttons.
constexpr float kLeastReviewPanel = 290;
/// From this height the panel leaves the players their own cards.
constexpr float kRoomyReviewPanel = 400;
constexpr float kReviewCardHeight = 124;
constexpr float kPlayersLineHeight = 22;
constexpr int kWholeLine = kMaxSize * kMaxSize;

/// Where the panel is short of room it takes the players' strip, and upright also a little from the board.
Layout reviewLayout(Layout layout) {
  if (layout.panel.height >= kRoomyReviewPanel) return layout;
  Rect body = layout.body();
  if (layout.upright) {
    const float side = std::min(layout.board.width, body.height - kPanelGap - kLeastReviewPanel);
    layout.board = Rect::around(body.cutTop(side, kPanelGap).centre(), side, side);
  }
  layout.panel = body;
  layout.strip = {};
  return layout;
}

/// Buttons are known by their place in the row, so the focus stays put when their words change.
class ActionRow {
 public:
  ActionRow(Ui& ui, Rect rect, int count) : ui_(ui), rect_(rect), count_(count) {}

  bool plain(const char* key, bool enabled = true) { return add({.label = ui_.text(key), .enabled = enabled}); }
  bool primary(const char* key, bool enabled = true) {
    return add({.label = ui_.text(key), .look = Button::Look::Primary, .enabled = enabled});
  }
  bool showBest(const ReviewView& view) {
    return add({.label = ui_.text("review.showBest"), .enabled = view.canShowBest, .on = view.showsBest});
  }

 private:
  bool add(const Button& spec) {
    const int index = next_++;
    return button(ui_, "action-" + std::to_string(index), rect_.column(index, count_, kPanelGap), spec);
  }

  Ui& ui_;
  Rect rect_;
  int count_;
  int next_ = 0;
};

}  // namespace

void ReviewScreen::draw(Ui& ui, const Layout& shared) {
  const Layout layout = reviewLayout(shared);
  takeSteps(ui);
  view_ = session().view();
  const bool hasStrip = layout.strip.height > 0;
  for (const Color side : kColors) {
    if (hasStrip)
      playerCard(ui, layout.strip.column(std::to_underlying(side), 2, kPanelGap), side, view_.players[side]);
  }
  if (const auto square = board_.draw(ui, layout.board, view_.board)) session().place(*square);

  if (ui.takeKey("s")) context_.notices.inform(verbatim(describePosition(view_.board.position, ui.text)));
  if (ui.takeKey("t")) ++session().options.quarterTurns;
  if (ui.takeKey("x")) session().nextError();
  if (session().editor() != nullptr) {
    drawEditor(ui, layout.panel);
  } else {
    drawPanel(ui, layout.panel, !hasStrip);
  }
}

void ReviewScreen::takeSteps(Ui& ui) {
  if (view_.retrying || view_.editing) return;
  if (const Action* wheel = ui.actionOn(Action::Kind::Wheel)) session().step(wheel->steps);
  if (ui.takeKey("PageUp")) session().step(-1);
  if (ui.takeKey("PageDown")) session().step(1);
  // Someone who came to the board or the list by keyboard needs these keys there.
  if (ui.focusIsVisible() && (ui.focusIsWithin("board") || ui.focusIsWithin("moves"))) return;
  if (ui.takeKey("ArrowLeft")) session().step(-1);
  if (ui.takeKey("ArrowRight")) session().step(1);
  if (ui.takeKey("Home")) session().step(-kWholeLine);
  if (ui.takeKey("End")) session().step(kWholeLine);
}

void ReviewScreen::drawPanel(Ui& ui, Rect panel, bool withPlayers) {
  const bool retrying = view_.retrying;
  const Rect toolbar = retrying ? Rect{} : panel.cutBottom(kToolbarHeight, kPanelGap);
  const Rect actions = panel.cutBottom(kControlHeight, kPanelGap);
  const float graph = std::clamp(panel.height * 0.27F, kControlHeight + 10, 120.0F);
  drawGraphCard(ui, panel.cutTop(graph + (withPlayers ? kPlayersLineHeight : 0), kPanelGap), withPlayers);

  const bool listed =
      !retrying && !view_.moves.empty() && panel.height >= kReviewCardHeight + kPanelGap + kControlHeight;
  drawStatus(ui, listed ? panel.cutTop(kReviewCardHeight, kPanelGap) : panel);
  if (const auto node = listed ? moves_.draw(ui, panel, view_.moves, view_.shown) : std::nullopt) {
    session().jumpTo(*node);
  }

  if (retrying) {
    drawRetryActions(ui, actions);
  } else if (view_.inVariation) {
    drawVariationActions(ui, actions);
  } else {
    drawReviewActions(ui, actions);
  }
  if (!retrying) drawToolbar(ui, toolbar);
}

void ReviewScreen::drawGraphCard(Ui& ui, Rect rect, bool withPlayers) {
  card(ui, rect);
  Rect graph = rect.inset(kGap, std::clamp((rect.height - kControlHeight) / 2, 0.0F, kGap));
  if (withPlayers) {
    graph.height = rect.height - kGap - kPlayersLineHeight - 2;
    playersLine(ui, rect.inset(kGap, 1).cutBottom(kPlayersLineHeight), view_, *view_.report);
  }
  if (const auto press = scoreGraph(ui, graph, *view_.report, view_)) {
    if (press->moves) {
      session().jumpToMove(*press->moves);
    } else {
      session().showTurningPoint();
    }
  }
  if (view_.state == ReviewState::Running) {
    progressBar(ui, "progress", {graph.x, graph.y - 4, graph.width, 4}, ui.text("review.progress"),
                static_cast<float>(view_.progress));
  }
}

void ReviewScreen::drawStatus(Ui& ui, Rect rect) {
  if (std::exchange(cardNode_, view_.shown) != view_.shown) ui.scrollTo("card", 0);
  const auto move = board_.pending();
  if (!move) {
    reviewCard(ui, rect, view_.card);
  } else if (confirmMoveCard(ui, rect, *move)) {
    session().place(board_.takePending());
  }
}

void ReviewScreen::drawEditor(Ui& ui, Rect panel) {
  PositionEditor& editor = *session().editor();
  ActionRow row(ui, panel.cutBottom(kControlHeight, kPanelGap), 2);
  const float detail = ui.paint.wrappedHeight(view_.card.detail, kSmallText, panel.width - 2 * kPadding);
  reviewCard(ui, panel.cutTop(kStrongText.lineHeight() + detail + 2 * kGap, kPanelGap), view_.card);
  editorPanel(ui, panel, editor);
  const bool playable = editor.isPlayable();
  if (row.plain("dialog.cancel") || ui.takeKey("Escape")) session().backToGame();
  if (row.primary("dialog.done", playable)) review_.finishEditing();
}

void ReviewScreen::drawRetryActions(Ui& ui, Rect rect) {
  ActionRow row(ui, rect, 3);
  const bool answered = view_.retryAnswered;
  const bool leaves = row.plain("review.variation.leave") || ui.takeKey("Escape");
  if (row.plain("review.retry.reveal", !answered)) session().revealAnswer();
  if (answered ? row.primary("review.retry.next") : row.plain("review.retry.skip")) session().nextRetry();
  if (leaves) session().backToGame();
}

void ReviewScreen::drawVariationActions(Ui& ui, Rect rect) {
  ActionRow row(ui, rect, 3);
  if (row.plain("review.variation.leave") || ui.takeKey("Escape")) session().leaveVariation();
  if (row.plain("review.variation.promote")) review_.promoteVariation();
  if (row.plain("review.variation.delete") || ui.takeKey("Delete")) session().deleteVariation();
}

void ReviewScreen::drawReviewActions(Ui& ui, Rect rect) {
  using Dialogs = ReviewDialogs::Kind;
  const ReviewState state = view_.state;
  if (state == ReviewState::Unasked) {
    ActionRow row(ui, rect, 2);
    if (row.plain("review.import")) review_.openImport();
    if (row.primary("review.start")) session().startReview();
    return;
  }

  ActionRow row(ui, rect, 3);
  if (view_.engineTrouble) {
    if (row.plain("engine.retry")) context_.engines.retryNow();
  } else if (view_.canShowBest) {
    if (row.showBest(view_)) session().toggleBestLine();
  } else if (state == ReviewState::Stopped) {
    if (row.plain("review.resume")) session().startReview();
  } else if (row.plain("review.summary")) {
    dialogs_.open(Dialogs::Summary);
  }
  if (row.plain("review.nextError", view_.hasErrors)) session().nextError();
  if (state == ReviewState::Running) {
    if (row.plain("review.stop")) session().stopReview();
  } else if (row.primary("review.retry", !view_.retrySides.empty())) {
    if (view_.retrySides.size() == 1) {
      session().startRetry(view_.retrySides.front());
    } else {
      dialogs_.open(Dialogs::RetrySide);
    }
  }
}

void ReviewScreen::drawToolbar(Ui& ui, Rect rect) {
  ui.group("tools", {.role = "group", .rect = rect, .label = ui.text("review.controls")}, [&] {
    int index = 0;
    const auto tool = [&](const char* key, Icon icon, bool enabled) {
      return button(ui, key, rect.column(index++, 6, kPanelGap),
                    {ui.text(key), icon, Button::Look::Plain, Button::Shape::IconAbove, enabled});
    };
    if (tool("review.first", Icon{0xe243}, view_.canStepBack)) session().step(-kWholeLine);
    if (tool("review.previous", Icon{0xe06e}, view_.canStepBack)) session().step(-1);
    if (tool("review.next", Icon{0xe06f}, view_.canStepForward)) session().step(1);
    if (tool("review.last", Icon{0xe244}, view_.canStepForward)) session().step(kWholeLine);
    if (tool("review.export", Icon{0xe0b2}, true)) dialogs_.open(ReviewDialogs::Kind::Export);
    if (tool("review.more", Icon{0xe0b6}, true)) dialogs_.open(ReviewDialogs::Kind::More);
  });
}

}  // namespace reversi::ui
