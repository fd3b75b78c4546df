#include "ui/play/play_screen.hpp"

#include "ui/kit/panels.hpp"
#include "ui/play/ladder_list.hpp"
#include "ui/screens/help_dialog.hpp"

namespace reversi::ui {
namespace {

/// From this height the panel has room for the opponent's card, and before the first move for the rules.
constexpr float kTallPlayPanel = 440;

void drawRulesCard(Ui& ui, Rect rect) {
  card(ui, rect);
  scrollArea(ui, "rules", rect.inset(0, 4), ui.text("help.title"), [&](Rect& area) {
    area = area.inset(kPadding, kGap);
    drawRules(ui, area);
  });
}

}  // namespace

void PlayScreen::draw(Ui& ui, const Layout& layout) {
  view_ = play_.view();
  live_.follow(view_.live, play_.game().id);
  if (view_.result) {
    drawResult(ui, layout);
  } else {
    result_.reset();
    drawPlayers(ui, layout.strip);
    if (const auto square = board_.draw(ui, layout.board, view_.board)) play_.place(*square);
    drawPanel(ui, layout.panel);
  }

  if (ui.takeKey("Undo") || ui.takeKey("u")) play_.undo();
  if (ui.takeKey("Redo") || ui.takeKey("r")) play_.redo();
  if (ui.takeKey("t")) play_.hint();
  if (ui.takeKey("s")) context_.notices.inform(verbatim(describePosition(view_.board.position, ui.text)));
}

void PlayScreen::drawPlayers(Ui& ui, Rect strip) {
  for (const Color side : kColors) {
    const Rect rect = strip.column(std::to_underlying(side), 2, kPanelGap);
    if (playerCard(ui, rect, side, view_.players[side], view_.levels[side] ? ui.text("level.change") : "")) {
      changingLevelOf_ = side;
    }
  }
}

void PlayScreen::drawPanel(Ui& ui, Rect panel) {
  const Rect toolbar = panel.cutBottom(kToolbarHeight, kPanelGap);
  if (const auto level = view_.levels.black ? view_.levels.black : view_.levels.white;
      level && !view_.watching && panel.height >= kTallPlayPanel) {
    opponentCard(ui, panel, play_.ladder(), *level);
  }
  const std::vector<Command> commands = offers(ui);
  const float offersHeight = commands.empty() ? 0 : kControlHeight + kPanelGap;
  panel.height -= offersHeight;
  const float statusTop = panel.y;
  if (const auto move = board_.pending()) {
    if (confirmMoveCard(ui, panel, *move)) play_.place(board_.takePending());
  } else {
    statusCard(ui, panel, view_.status, view_.moveCaption);
  }
  if (view_.thinking && !view_.engineTrouble) {
    const auto share = static_cast<float>(ui.now - view_.thinking->began) / static_cast<float>(view_.thinking->allowed);
    progressBar(ui, "thinking", {panel.x + kPadding, statusTop + 2, panel.width - 2 * kPadding, 4},
                ui.text("play.thinking"), share);
    if (share < 1 && !ui.reducedMotion) ui.animate();
  }
  panel.height += offersHeight;
  if (!commands.empty()) buttonRow(ui, panel.cutTop(kControlHeight, kPanelGap), commands, kPanelGap);

  drawMoves(ui, panel);
  drawToolbar(ui, toolbar);
}

void PlayScreen::drawResult(Ui& ui, const Layout& layout) {
  const ResultView& result = *view_.result;
  Rect panel = layout.body();
  const Rect toolbar = panel.cutBottom(kToolbarHeight, kPanelGap);
  const float height = ResultCard::heightFor(ui, result, panel.width);
  Rect board = layout.board;
  if (layout.upright) {
    const float side = std::min(board.width, panel.height - height - kControlHeight - 2 * kPanelGap);
    board = Rect::around(panel.cutTop(side, kPanelGap).centre(), side, side);
  }
  if (const auto square = board_.draw(ui, board, view_.board)) play_.place(*square);
  result_.draw(ui, panel.cutTop(std::min(height, panel.height - kControlHeight - kPanelGap), kPanelGap), result,
               view_.status);
  buttonRow(ui, panel.cutTop(kControlHeight, kPanelGap), offers(ui));
  drawMoves(ui, panel);
  drawToolbar(ui, toolbar);
}

void PlayScreen::drawMoves(Ui& ui, Rect rect) {
  if (rect.height < kControlHeight) return;
  const bool isTall = rect.height >= kTallPlayPanel;
  if (!view_.tip.empty()) {
    const float height = ui.paint.wrappedHeight(view_.tip, kSmallText, rect.width - 2 * kPadding - kControlHeight);
    Rect tip = rect.cutTop(std::max(kControlHeight, height + kPadding), kPanelGap);
    card(ui, tip);
    const Button help{ui.text("help.title"), icons::kHelp, Button::Look::Quiet, Button::Shape::IconOnly};
    if (button(ui, "help", Rect::around(tip.cutRight(kControlHeight).centre(), kControlHeight, kControlHeight), help))
      openHelp_();
    scrollArea(ui, "tip", tip.inset(0, std::max(0.0F, tip.height - height) / 2), ui.text("help.title"),
               [&](Rect& area) {
                 const Rect place = area.cutTop(height).inset(kPadding, 0);
                 ui.element("text", {.role = "text", .rect = place, .label = view_.tip});
                 ui.paint.wrappedText(place, view_.tip, kSmallText, ui.theme.accent);
               });
    if ((view_.moves.empty() && !isTall) || rect.height < kControlHeight) return;
  }
  if (view_.moves.empty() && isTall) {
    drawRulesCard(ui, rect);
  } else if (view_.moves.empty()) {
    const Rect place = rect.cutTop(kControlHeight);
    if (button(ui, "help", place, {ui.text("help.title"), icons::kHelp, Button::Look::Quiet})) openHelp_();
  } else if (const auto node = moves_.draw(ui, rect, view_.moves, view_.shown)) {
    play_.jumpTo(*node);
  }
}

std::vector<Command> PlayScreen::offers(const Ui& ui) {
  std::vector<Command> commands = live_.answers(ui);
  if (!commands.empty() && view_.shown == view_.latest) return commands;
  commands.clear();
  const auto offer = [&](const Message& words, std::function<void()> run, std::string_view id) {
    const auto look = commands.empty() ? Button::Look::Primary : Button::Look::Plain;
    commands.push_back({id, {.label = ui.text(words), .look = look}, std::move(run)});
  };
  if (view_.live && view_.result) {
    if (view_.live->canRematch) offer(Message("result.rematch"), [this] { play_.rematch(); }, "rematch");
    offer(Message("result.review"), [this] { play_.review(); }, "review");
  } else if (view_.live) {
    if (view_.shown != view_.latest) offer(Message("play.toLatest"), [this] { play_.jumpTo(view_.latest); }, "latest");
  } else if (view_.paused && !view_.watching) {
    offer(Message("play.resume"), [this] { play_.togglePause(); }, "resume");
  } else if (view_.result && view_.result->onward == ResultView::Onward::OtherLevel) {
    const Message words = Message(view_.result->won ? "result.nextLevel" : "result.tryLevel")
                              .with("name", levelName(view_.result->level));
    offer(words, [this] { play_.rematchAtSuggestedLevel(); }, "onward");
  } else if (view_.result && view_.result->onward == ResultView::Onward::Review) {
    offer(Message("result.keyMoments"), [this] { play_.review(); }, "onward");
  } else if (view_.result) {
    offer(Message("result.rematch"), [this] { play_.rematch(); }, "onward");
  } else if (view_.waitsInThePast) {
    offer(Message("play.toLatest"), [this] { play_.jumpTo(view_.latest); }, "latest");
    offer(Message("play.fromHere"), [this] { play_.playFromHere(); }, "from-here");
  } else if (view_.waitsForOtherTab) {
    offer(Message("play.here"), [this] { play_.playFromHere(); }, "here");
  } else if (view_.engineTrouble) {
    offer(Message("engine.retry"), [this] { context_.engines.retryNow(); }, "retry");
    if (view_.canFallBack) offer(Message("engine.useRandom"), [this] { play_.fallBackToRandom(); }, "random");
  } else if (view_.thinking) {
    offer(Message("play.moveNow"), [this] { play_.moveNow(); }, "move-now");
  }
  return commands;
}

void PlayScreen::drawToolbar(Ui& ui, Rect rect) {
  std::vector<Command> tools;
  const auto tool = [&](std::string_view id, const char* key, Icon icon, bool enabled, std::function<void()> run) {
    tools.push_back({id, {ui.text(key), icon, Button::Look::Plain, Button::Shape::IconAbove, enabled}, std::move(run)});
  };
  const auto resign = [&] {
    tool("resign", "play.resign", icons::kFlag, !view_.resigners.empty(), [this] { askingToResign_ = true; });
  };
  const bool isLive = view_.live && play_.game().isInPlay();
  if (!view_.live) tool("undo", "play.undo", icons::kUndo, view_.canUndo, [this] { play_.undo(); });
  if (view_.live) {
    tools = live_.tools(ui, !isLive);
    if (isLive) resign();
  } else if (view_.result) {
    const ResultView::Onward onward = view_.result->onward;
    if (onward != ResultView::Onward::Review)
      tool("review", "result.review", Icon{0xe151}, true, [this] { play_.review(); });
    if (onward != ResultView::Onward::Rematch)
      tool("rematch", "result.rematch", Icon{0xe145}, true, [this] { play_.rematch(); });
  } else {
    if (view_.canPause && !view_.canRedo && !view_.watching) {
      tool("pause", "play.pause", icons::kPause, !view_.paused, [this] { play_.togglePause(); });
    } else {
      tool("redo", "play.redo", icons::kRedo, view_.canRedo, [this] { play_.redo(); });
    }
    if (view_.watching) {
      tool("pause", view_.paused ? "play.resume" : "play.pause", view_.paused ? icons::kPlay : icons::kPause, true,
           [this] { play_.togglePause(); });
    } else {
      tool("hint", "play.hint", icons::kHint, view_.canHint, [this] { play_.hint(); });
    }
    resign();
  }
  tool("share", "play.share", icons::kShare, true, [this, isLive] { isLive ? live_.showInvitation() : play_.share(); });
  tool("new", "play.new", icons::kPlus, true, [this] {
    play_.ladder().refresh();
    setup_.open();
  });
  if (offers(ui).empty() && !isLive) tools.back().button.look = Button::Look::Primary;
  ui.group("tools", {.role = "group", .rect = rect, .label = ui.text("play.controls")},
           [&] { buttonRow(ui, rect, tools, kPanelGap); });
}

void PlayScreen::drawDialogs(Ui& ui) {
  if (const auto setup = setup_.draw(ui)) {
    setup->opponent == OpponentChoice::Friend ? live_.invite(*setup) : play_.newGame(*setup);
    board_.takeFocus();
  }
  live_.drawDialogs(ui);
  if (changingLevelOf_) drawLevelDialog(ui, *changingLevelOf_);
  askingToResign_ = askingToResign_ && !view_.resigners.empty();
  if (askingToResign_) drawResignDialog(ui);
}

void PlayScreen::drawResignDialog(Ui& ui) {
  const bool asksWho = view_.resigners.size() > 1;
  Dialog spec{ui.text(asksWho ? "resign.who" : "resign.title"),
              [&](Rect& area) { paragraph(ui, "text", area, ui.text("resign.text"), kBodyText, ui.theme.text); }};
  if (!asksWho) spec.buttons.push_back({"no", {ui.text("dialog.cancel")}, [this] { askingToResign_ = false; }});
  for (const Color side : view_.resigners) {
    const Message words = Message(asksWho ? "resign.side" : "play.resign").with("color", colorLabel(side));
    spec.buttons.push_back({colorName(side), {.label = ui.text(words)}, [this, side] {
                              askingToResign_ = false;
                              play_.resign(side);
                            }});
  }
  if (dialog(ui, "resign", spec)) askingToResign_ = false;
}

void PlayScreen::drawLevelDialog(Ui& ui, Color side) {
  const auto content = [&](Rect& area) {
    const std::string title = ui.text(Message("setup.levelOf").with("color", colorLabel(side)));
    if (const auto level = chooseLevel(ui, "level", area, title, *view_.levels[side], context_)) {
      play_.setLevel(side, *level);
    }
  };
  const Command done{
      "done", {.label = ui.text("dialog.done"), .look = Button::Look::Primary}, [this] { changingLevelOf_.reset(); }};
  if (!view_.levels[side] || dialog(ui, "level", {ui.text("level.change"), content, {done}})) changingLevelOf_.reset();
}

}  // namespace reversi::ui
