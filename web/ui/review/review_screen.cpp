#include "ui/review/review_screen.hpp"

#include "ui/kit/panels.hpp"
#include "ui/review/editor_panel.hpp"
#include "ui/review/review_cards.hpp"

namespace reversi::ui {
namespace {

/// Two rows of controls, and between them a card with four lines and a link.
constexpr float kLeastReviewPanel = 262;
/// From this height the panel leaves the players their own cards.
constexpr float kRoomyReviewPanel = 380;
/// From this height, or this width, the coach's pane stays on show with another.
constexpr float kTwoPanesHigh = 480;
constexpr float kTwoPanesWide = 680;
constexpr float kCoachPaneHeight = 200;
constexpr float kTallestCoachPane = 300;
/// Side by side, the share of the panel's width that goes to the graph and the moves.
constexpr float kListShare = 0.42F;
constexpr float kWidestReviewPanel = 820;
constexpr float kReviewMargin = 24;
/// From this width there is room for Start and End.
constexpr float kWideFoot = 420;
constexpr float kArrowWidth = 60;
constexpr float kPlayersLineHeight = 22;
/// From this height the board can spare a line for the players.
constexpr float kTallReviewBody = 680;
constexpr int kWholeLine = kMaxSize * kMaxSize;

constexpr auto kToStartIcon = Icon{0xe243};
constexpr auto kBackIcon = Icon{0xe06e};
constexpr auto kToEndIcon = Icon{0xe244};
constexpr auto kMoreIcon = Icon{0xe0b6};

/// Beside the board the panel spreads into the margins. Where it is short of room it takes the players' strip, and
/// upright also a little from the board.
Layout reviewLayout(Layout layout) {
  if (!layout.upright) {
    const float spare = std::clamp(layout.board.x - kReviewMargin, 0.0F, (kWidestReviewPanel - layout.panel.width) / 2);
    layout.board.x -= spare;
    layout.panel = layout.panel.inset(-spare, 0);
    layout.strip = layout.strip.inset(-spare, 0);
  }
  if (layout.panel.height >= kRoomyReviewPanel) return layout;
  Rect body = layout.body();
  if (layout.upright) {
    const float players = body.height >= kTallReviewBody ? kPlayersLineHeight + 2 : 0;
    const float side = std::min(layout.board.width, body.height - kPanelGap - kLeastReviewPanel - players);
    layout.board = Rect::around(body.cutTop(side, kPanelGap).centre(), side, side);
  }
  layout.panel = body;
  layout.strip = {};
  return layout;
}

bool iconButton(Ui& ui, std::string_view id, Rect rect, const char* key, Icon icon, bool enabled = true) {
  return button(ui, id, rect, {ui.text(key), icon, Button::Look::Plain, Button::Shape::IconOnly, enabled});
}

bool wordButton(Ui& ui, std::string_view id, Rect rect, const char* key, bool primary, bool enabled = true) {
  return button(
      ui, id, rect,
      {.label = ui.text(key), .look = primary ? Button::Look::Primary : Button::Look::Plain, .enabled = enabled});
}

}  // namespace

ReviewScreen::ReviewScreen(Context& context, ReviewController& review)
    : context_(context), review_(review), dialogPanels_(context, review) {}

void ReviewScreen::drawDialogs(Ui& ui) {
  dialogPanels_.draw(ui);
  openings_.drawDialogs(ui);
  engine_.endPass();
}

void ReviewScreen::draw(Ui& ui, const Layout& shared) {
  Layout layout = reviewLayout(shared);
  takeSteps(ui);
  view_ = review_.view();
  const bool hasPlayers = layout.strip.height > 0 || layout.panel.height >= kLeastReviewPanel + kPlayersLineHeight;
  if (layout.strip.height > 0) {
    for (const Color side : kColors) {
      playerCard(ui, layout.strip.column(std::to_underlying(side), 2, kPanelGap), side, view_.players[side]);
    }
  } else if (hasPlayers) {
    playersLine(ui, layout.panel.cutTop(kPlayersLineHeight, 2).inset(4, 0), view_, *view_.report);
  }
  if (const auto square = board_.draw(ui, layout.board, view_.board)) session().place(*square);
  if (const auto drawing = board_.drawn()) session().draw(*drawing);

  takeKeys(ui);
  if (session().editor() != nullptr) {
    drawEditor(ui, layout.panel);
  } else {
    drawPanel(ui, layout.panel, !hasPlayers);
  }
}

void ReviewScreen::takeKeys(Ui& ui) {
  if (ui.takeKey("s")) context_.notices.inform(verbatim(describePosition(view_.board.position, ui.text)));
  if (ui.takeKey("t")) ++session().options.quarterTurns;
  if (ui.takeKey("x")) session().nextError();
  if (ui.takeKey("v")) session().showNumbers(!view_.showsNumbers);
  const bool isAside = view_.lines || view_.retrying || view_.editing || view_.aside != ReviewView::Aside::None;
  if (isAside && ui.takeKey("Escape")) session().backToGame();
  if (view_.inVariation && ui.takeKey("Escape")) session().leaveVariation();
  if (!isAside && (view_.inVariation || view_.canDeleteMove) && ui.takeKey("Delete")) session().deleteMoves();
}

void ReviewScreen::takeSteps(Ui& ui) {
  if (view_.retrying || view_.editing) return;
  const auto step = [this](int moves) { view_.lines ? session().stepLine(moves) : session().step(moves); };
  if (const Action* wheel = ui.actionOn(Action::Kind::Wheel)) step(wheel->steps);
  if (ui.takeKey("PageUp")) step(-1);
  if (ui.takeKey("PageDown")) step(1);
  // Someone who came to one of these by keyboard needs the arrow keys there.
  for (const char* group : {"board", "moves", "panes", "lines"}) {
    if (ui.focusIsVisible() && ui.focusIsWithin(group)) return;
  }
  if (ui.takeKey("ArrowLeft")) step(-1);
  if (ui.takeKey("ArrowRight")) step(1);
  if (ui.takeKey("Home")) session().step(-kWholeLine);
  if (ui.takeKey("End")) session().step(kWholeLine);
}

void ReviewScreen::drawPanel(Ui& ui, Rect panel, bool withPlayers) {
  const bool sideBySide = panel.width >= kTwoPanesWide;
  const bool twoPanes = sideBySide || panel.height >= kTwoPanesHigh;
  const Rect foot = panel.cutBottom(kControlHeight, kPanelGap);
  if (view_.retrying) {
    drawPane(ui, twoPanes ? panel.cutTop(kCoachPaneHeight) : panel, coach_);
    return drawRetryActions(ui, foot);
  }
  twoPanes ? drawPanes(ui, panel, sideBySide) : drawOnePane(ui, panel, withPlayers);
  drawFoot(ui, foot);
}

void ReviewScreen::drawOnePane(Ui& ui, Rect panel, bool withPlayers) {
  const Panes panes{&coach_, &engine_, &moves_, &openings_};
  const bool needsCoach = view_.aside == ReviewView::Aside::Inquiry || view_.aside == ReviewView::Aside::Sketch;
  if (needsCoach) chosenPane_ = &coach_;
  ReviewPane& shown = view_.lines ? coach_ : chosenOf(panes);
  drawHead(ui, panel.cutTop(kControlHeight, kPanelGap), panes);
  // The coach's words and the engine's lines need all of a small panel.
  if (withPlayers && &shown != &coach_ && &shown != &engine_)
    playersLine(ui, panel.cutTop(kPlayersLineHeight, 2).inset(4, 0), view_, *view_.report);
  drawPane(ui, panel, shown);
}

void ReviewScreen::drawPanes(Ui& ui, Rect panel, bool sideBySide) {
  Rect other = sideBySide ? panel.cutRight(panel.width * kListShare, kPanelGap) : Rect{};
  drawHead(ui, panel.cutTop(kControlHeight, kPanelGap), {});
  if (!sideBySide) other = panel.cutBottom(panel.height - kCoachPaneHeight, kPanelGap);
  const bool hasEngine = sideBySide && panel.height >= kCoachPaneHeight + kPanelGap + EnginePane::kFullHeight;
  const float coachHeight = std::min(panel.height - kPanelGap - EnginePane::kFullHeight, kTallestCoachPane);
  drawPane(ui, hasEngine ? panel.cutTop(coachHeight, kPanelGap) : panel, coach_);
  if (hasEngine) engine_.draw(ui, panel.cutTop(EnginePane::kFullHeight), view_);
  const Panes others = hasEngine ? Panes{&moves_, &openings_} : Panes{&moves_, &engine_, &openings_};
  ReviewPane& shown = chosenOf(others);
  drawPaneChoice(ui, other.cutTop(kControlHeight, kPanelGap), others);
  shown.draw(ui, other, view_);
}

ReviewPane& ReviewScreen::chosenOf(const Panes& panes) const {
  return std::ranges::count(panes, chosenPane_) > 0 ? *chosenPane_ : *panes.front();
}

void ReviewScreen::drawPaneChoice(Ui& ui, Rect rect, const Panes& panes) {
  std::vector<Choice> titles;
  for (const ReviewPane* pane : panes) titles.push_back({ui.text(pane->title())});
  const auto chosen = static_cast<int>(std::ranges::find(panes, &chosenOf(panes)) - panes.begin());
  const auto picked = segments(ui, "panes", rect, ui.text("review.panes"), titles, chosen);
  if (!picked) return;
  chosenPane_ = panes[*picked];
  const bool leavesCoach = panes.front() == &coach_ && chosenPane_ != &coach_;
  if (leavesCoach && view_.aside != ReviewView::Aside::None) session().backToGame();
}

void ReviewScreen::drawHead(Ui& ui, Rect row, const Panes& panes) {
  const Rect corner = row.cutRight(kControlHeight, kPanelGap);
  if (view_.lines) {
    drawLineChoice(ui, row);
    if (iconButton(ui, "corner", corner, "review.line.close", icons::kClose)) session().backToGame();
    return;
  }
  if (!panes.empty()) {
    drawPaneChoice(ui, row, panes);
  } else {
    if (wordButton(ui, "error", row.column(0, 2, kPanelGap), "review.nextError", false, view_.hasErrors))
      session().nextError();
    if (wordButton(ui, "export", row.column(1, 2, kPanelGap), "review.export", false))
      review_.dialogs().exportGame.open();
  }
  if (iconButton(ui, "corner", corner, "review.more", kMoreIcon)) review_.dialogs().more.open();
}

void ReviewScreen::drawLineChoice(Ui& ui, Rect row) {
  std::vector<Choice> choices{{view_.lines->played}};
  if (!view_.lines->better.empty()) choices.push_back({view_.lines->better});
  const auto picked = segments(ui, "lines", row, ui.text("review.lines"), choices, view_.lines->showsBetter ? 1 : 0);
  if (picked) session().showLine(*picked == 1);
}

void ReviewScreen::drawPane(Ui& ui, Rect rect, ReviewPane& pane) {
  if (const auto move = board_.pending()) {
    if (confirmMoveCard(ui, rect, *move)) session().place(board_.takePending());
    return;
  }
  speakCard(ui, {rect.x, rect.y, rect.width, 1}, view_.card);
  pane.draw(ui, rect, view_);
  if (view_.state != ReviewState::Running) return;
  const Rect bar{rect.x + kPadding, rect.y, rect.width - 2 * kPadding, 4};
  progressBar(ui, "progress", bar, ui.text("review.progress"), static_cast<float>(view_.progress));
}

void ReviewScreen::drawEditor(Ui& ui, Rect panel) {
  PositionEditor& editor = *session().editor();
  const Rect row = panel.cutBottom(kControlHeight, kPanelGap);
  const float detail = ui.paint.wrappedHeight(view_.card.detail, kSmallText, panel.width - 2 * kPadding);
  const Rect top = panel.cutTop(kStrongText.lineHeight() + detail + 2 * kGap, kPanelGap);
  card(ui, top);
  speakCard(ui, {top.x, top.y, top.width, 1}, view_.card);
  reviewCard(ui, top, view_.card);
  editorPanel(ui, panel, editor);
  const bool playable = editor.isPlayable();
  if (wordButton(ui, "back", row.column(0, 2, kPanelGap), "dialog.cancel", false)) review_.dialogs().editor.discard();
  if (wordButton(ui, "main", row.column(1, 2, kPanelGap), "dialog.done", true, playable)) review_.finishEditing();
}

// The rows at the foot share their ids, so the focus stays put when their words change.
void ReviewScreen::drawRetryActions(Ui& ui, Rect row) {
  const bool answered = view_.retryAnswered;
  const auto place = [&](int column) { return row.column(column, 3, kPanelGap); };
  if (wordButton(ui, "back", place(0), "review.variation.leave", false)) session().backToGame();
  if (wordButton(ui, "main", place(1), "review.retry.reveal", false, !answered)) session().revealAnswer();
  if (wordButton(ui, "next", place(2), answered ? "review.retry.next" : "review.retry.skip", answered))
    session().nextRetry();
}

void ReviewScreen::drawFoot(Ui& ui, Rect row) {
  const bool hasEnds = row.width >= kWideFoot;
  const Rect first = hasEnds ? row.cutLeft(kArrowWidth, kPanelGap) : Rect{};
  const Rect last = hasEnds ? row.cutRight(kArrowWidth, kPanelGap) : Rect{};
  const Rect back = row.cutLeft(kArrowWidth, kPanelGap);
  const Rect next = row.cutRight(kArrowWidth, kPanelGap);
  const bool byMoments =
      view_.lines && !view_.inVariation && std::ranges::count(view_.moments, view_.gameMoves, &KeyMoment::number) > 0;
  const auto step = [&](int direction) { byMoments ? session().stepMoment(direction) : session().step(direction); };

  if (hasEnds && iconButton(ui, "first", first, "review.first", kToStartIcon, view_.canStepBack))
    session().step(-kWholeLine);
  if (iconButton(ui, "back", back, byMoments ? "review.moment.previous" : "review.previous", kBackIcon,
                 view_.canStepBack))
    step(-1);
  drawMainAction(ui, row);
  if (iconButton(ui, "next", next, byMoments ? "review.moment.next" : "review.next", icons::kOnward,
                 byMoments || view_.canStepForward))
    step(1);
  if (hasEnds && iconButton(ui, "last", last, "review.last", kToEndIcon, view_.canStepForward))
    session().step(kWholeLine);
}

void ReviewScreen::drawMainAction(Ui& ui, Rect rect) {
  const auto offer = [&](const char* key, bool primary = true) { return wordButton(ui, "main", rect, key, primary); };
  if (view_.engineTrouble) {
    if (offer("engine.retry")) context_.engines.retryNow();
  } else if (view_.aside != ReviewView::Aside::None) {
    if (offer(view_.aside == ReviewView::Aside::EngineLine ? "analysis.leave" : "dialog.done")) session().backToGame();
  } else if (openings_.wasDrawn() && !view_.lines && !review_.linesToPrepare(true).empty()) {
    if (offer("repertoire.add")) review_.dialogs().addOpening.open();
  } else if (view_.inVariation) {
    if (offer("review.variation.leave")) session().leaveVariation();
  } else if (view_.moves.empty()) {
    if (offer("review.import")) review_.openImport();
  } else if (view_.lines && view_.lines->retrySide) {
    if (offer("review.retry")) session().startRetry(*view_.lines->retrySide);
  } else if (view_.canExplain && !view_.lines) {
    if (offer("review.showWhy")) session().showWhy();
  } else if (view_.state == ReviewState::Running) {
    if (offer("review.stop", false)) session().stopReview();
  } else if (view_.state != ReviewState::Finished) {
    if (offer(view_.state == ReviewState::Unasked ? "review.start" : "review.resume")) session().startReview();
  } else {
    drawTourAction(ui, rect);
  }
}

void ReviewScreen::drawTourAction(Ui& ui, Rect rect) {
  const auto offer = [&](const char* key) { return wordButton(ui, "main", rect, key, true); };
  if (!view_.moments.empty() && view_.moments.back().number > view_.gameMoves) {
    if (offer(view_.canStepBack ? "review.moment.continue" : "review.moments")) session().stepMoment(1);
  } else if (view_.canStepBack) {
    if (offer("review.overview")) session().jumpToMove(0);
  } else if (offer("review.summary")) {
    review_.dialogs().summary.open();
  }
}

}  // namespace reversi::ui
