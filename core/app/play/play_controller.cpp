#include "app/play/play_controller.hpp"

#include <algorithm>

#include "app/play/first_games.hpp"
#include "app/play/narration.hpp"
#include "app/play/new_game.hpp"
#include "app/play/streak.hpp"
#include "notation/move_text.hpp"
#include "store/game_fact.hpp"

namespace reversi {
namespace {

constexpr Milliseconds kComputerPause = 700;
constexpr Milliseconds kBannerTime = 1800;
constexpr int kHintMilliseconds = 1000;
constexpr int kMoveValuesMilliseconds = 8000;
/// A player who has walked away must not leave every core busy.
constexpr int kThinkAheadMilliseconds = 30000;

}  // namespace

PlayController::PlayController(Context& context, LiveRooms& rooms, std::function<void()> onReview)
    : context_(context),
      onReview_(std::move(onReview)),
      ladder_(context),
      shown_(context, Tab::Play, "play", [this](ShownGame::Event event) { hear(event); }),
      live_(context, rooms, shown_, [this] { faces_.follow(); }),
      timer_(context, [this] { loseOnTime(); }),
      faces_(context, [this] { return readClocks(); }),
      advice_(context.engines) {
  context.onChange([this] {
    updateAdvice();
    thinkAhead();
  });
  std::optional<Bookmark> bookmark = takeOverFirstGames(context);
  if (!bookmark) bookmark = shown_.loadBookmark();
  if (!bookmark) {
    hear(ShownGame::Event::Gone);
    return;
  }
  shown_.resume(*bookmark);
  paused_ = bookmark->state["paused"].boolean() == true;
  awaitsOpening_ = bookmark->state["awaitsOpening"].boolean() == true;
  restartTurn();
}

PlayView PlayController::view() const {
  const Catalogue& text = context_.text;
  const Settings& settings = context_.settings();
  PlayView view = viewGame(open(), isHumanTurn(), text);
  view.board.showLegalMoves = settings.showLegalMoves;
  if (banner_) view.board.banner = text(*banner_);
  view.canUndo = undoTarget().has_value();
  view.canPause =
      game().timeControl && game().isInPlay() && !game().isLive() && game().last().number > game().givenMoves;
  view.paused = isPaused();
  if (computer_) view.thinking = computer_->progress();
  if (view.thinking && view.thinking->depth > 0) {
    const Color thinker = shown_->shown().position.toMove();
    view.players[thinker].caption = text(Message("play.depth").with("depth", view.thinking->depth));
  }
  if (view.finished) view.result = viewResult(game(), ladder_, settings.streak, text);
  if (!settings.knowsRules && game().creditedLevel() && game().isInPlay() && shown_->showsEnd()) showTip(view, text);

  const bool computerIsNext = shown_->showsEnd() && !game().isFinished() && !isHumanTurn();
  if (awaitsOpening_) view.status = {text("status.choosingOpening")};
  if (timer_.isPaused() || (computerIsNext && paused_)) view.status.title = text("status.paused");
  view.waitsForOtherTab = computerIsNext && movedElsewhere_ && !isPaused();
  if (view.waitsForOtherTab) view.status.title = text("status.elsewhere");
  if (hinting_) view.status.detail = text("hint.looking");
  if (const auto& advice = advice_.reply()) showAdvice(view, *advice, settings.showMoveValues, hinting_, text);
  if (const auto trouble = context_.engines.trouble()) {
    view.engineTrouble = true;
    view.canFallBack = computer_ || awaitsOpening_;
    view.status.detail = text(*trouble);
    view.status.tone = Status::Tone::Attention;
  }
  view.live = live_.show(view);
  faces_.show(view);
  if (refusal_) view.status.detail = text(*refusal_);
  return view;
}

std::optional<std::string> PlayController::address() const {
  if (shown_.isOpening() || live_.isArriving()) return std::nullopt;
  return live_.address().value_or(shown_.address());
}

void PlayController::goTo(const std::string& address) {
  if (!live_.open(address)) shown_.open(address);
}

void PlayController::place(Square square) {
  const auto illegal = shown_->showsResult() ? Illegal::GameOver : shown_->shown().position.whyIllegal(square);
  if (timer_.isPaused()) {
    refusal_ = Message("clock.paused");
  } else if (!isHumanTurn() && illegal != Illegal::GameOver) {
    refusal_ = Message(game().hasHuman() || game().isLive() ? "refusal.notYourTurn" : "refusal.watching");
  } else if (illegal) {
    refusal_ = explain(*illegal, square);
  } else {
    return isLiveInPlay() ? live_.session()->play(square) : playOn(square);
  }
  context_.playSound(Sound::Refused);
}

void PlayController::undo() {
  const auto target = undoTarget();
  if (!target) return;
  // A resignation stands, but play can go on from it as a new game.
  if (*target == game().end) return playOn(std::nullopt);
  jumpTo(*target);
}

void PlayController::redo() {
  const Game& played = game();
  NodeId node = played.nodeAt(shown_->shown().number + 1);
  while (played.hasHuman() && !played.isHumanTurnAt(node) && node != played.end) {
    node = played.tree[node].children.front();
  }
  jumpTo(node);
}

void PlayController::jumpTo(NodeId node) {
  shown_->cursor = node;
  restartTurn();
}

void PlayController::playFromHere() {
  if (shown_->showsResult() || isLiveInPlay()) return;
  paused_ = false;
  playOn(std::nullopt);
}

void PlayController::resign(Color side) {
  if (!game().isInPlay() || !game().seats[side].isHuman()) return;
  if (game().isLive()) return live_.act(live::Act::Kind::Resign);
  awaitsOpening_ = false;
  shown_->cursor = game().end;
  change([&](Game& played) { played.ending = Ending::resignationOf(side); });
  context_.playSound(Sound::End);
}

void PlayController::hint() {
  hinting_ = isHumanTurn() && !isLiveInPlay();
  refusal_.reset();
  updateAdvice();
}

void PlayController::moveNow() {
  if (computer_) computer_->moveNow();
}

void PlayController::togglePause() {
  if (game().isLive()) return;
  if (game().hasHuman()) timer_.setPaused(view().canPause && !timer_.isPaused());
  paused_ = !paused_ && !game().hasHuman();
  movedElsewhere_ = false;
  restartTurn();
}

void PlayController::setLevel(Color side, Level level) {
  if (!game().seats[side].level || !game().isInPlay()) return;
  const bool firstOfTwo = !game().hasHuman() && side == Color::Black;
  context_.changeSettings(
      [&](Settings& settings) { (firstOfTwo ? settings.setup.blackLevel : settings.setup.level) = level; });
  change([&](Game& played) { played.seats[side].level = level; });
}

void PlayController::fallBackToRandom() {
  if (!game().isInPlay()) return;
  awaitsOpening_ = false;
  change([](Game& played) {
    for (const Color side : kColors) {
      if (played.seats[side].level) played.seats[side].level = Level::random();
    }
  });
}

void PlayController::share() {
  // An earlier position is offered as a game of its own, since this one has gone on from it.
  const Game shared = shown_->showsEnd() ? game() : withIdOfItsOwn(game().copyUpTo(shown_->cursor, Origin::Link));
  context_.share(context_.addressOf(writeLink(shared)));
}

void PlayController::newGame(const Setup& setup) {
  context_.changeSettings([&](Settings& settings) { settings.setup = setup; });
  start(gameFromSetup(setup, context_.random), setup.balancedOpening);
}

void PlayController::rematch() {
  if (game().isLive()) return live_.wishRematch();
  const Setup& setup = context_.settings().setup;
  const Position& from = game().tree.start();
  start(rematchOf(game(), setup, context_.random), setup.balancedOpening && from == Position::start(from.size()));
}

void PlayController::rematchAtSuggestedLevel() {
  const auto level = suggestedLevel(context_.settings().streak, game());
  if (!level) return;
  rematch();
  setLevel(opposite(*game().soleHuman()), *level);
}

void PlayController::takeUp(Game game) {
  shown_.start(std::move(game));
  context_.showTab(Tab::Play);
}

void PlayController::show(const StoredGame& stored, const Fact& head) {
  shown_.open(stored, head);
  context_.showTab(Tab::Play);
}

void PlayController::openLink(std::string_view fragment) {
  if (!isGameLink(fragment)) return;
  const auto link = readLink(fragment);
  if (!link) return context_.notices.warn(Message("link.bad").with("reason", link.error()));
  context_.showTab(Tab::Play);
  Game linked = gameFromLink(*link, context_.settings().setup, game());
  if (linked.end == GameTree::kRoot) {
    linked.origin = Origin::Played;
    return shown_.start(std::move(linked));
  }
  shown_.admit(StoredGame::arrivalOf(linked, context_.clock.date()), [this, linked] {
    if (pathOf(game()) == pathOf(linked)) return;
    const auto playFromThere = [this, linked] { takeUp(linked.copyUpTo(linked.end, Origin::TakenUp)); };
    context_.notices.inform(Message("link.older"), NoticeAction{Message("link.playFromThere"), playFromThere});
  });
}

void PlayController::start(Game game, bool awaitsOpening) {
  shown_.start(std::move(game));
  awaitsOpening_ = awaitsOpening;
  restartTurn();
}

void PlayController::hear(ShownGame::Event event) {
  using enum ShownGame::Event;
  if (event == Gone) {
    const Setup& setup = context_.settings().setup;
    return start(gameFromSetup(setup, context_.random), setup.balancedOpening);
  }
  if (event == Notes) return;
  if (game().isFinished()) ladder_.refresh();
  if (event == Opened) paused_ = awaitsOpening_ = false;
  const bool movedLive = event == Line && game().isLive();
  movedElsewhere_ = event == Line && !movedLive;
  if (movedLive || !game().isPlayed(shown_->cursor)) shown_->cursor = game().end;
  if (event == Opened || shown_->isDeleted() || live_.session() == nullptr) live_.follow();
  restartTurn();
  if (movedLive) soundMove();
  if (movedLive && game().isFinished()) context_.games.protect();
}

void PlayController::playOn(std::optional<Square> move) {
  if (!game().isInPlay()) shown_.start(game().copyUpTo(shown_->cursor, Origin::TakenUp));
  const NodeId from = shown_->cursor;
  const Milliseconds took = spent();
  if (move && game().timeControl && took >= game().timeLeft(game().lastPosition().toMove(), game().last().number)) {
    return loseOnTime();
  }
  change([&](Game& played) {
    if (from != played.end) ++played.help.takeBacks;
    played.endAt(move ? *played.tree.play(from, *move) : from);
    shown_->cursor = played.end;
    if (!move) return;
    if (played.timeControl) {
      played.moveTimes.resize(played.last().number);
      played.moveTimes.back() = static_cast<int>(took);
    }
    if (played.origin == Origin::Link) played.origin = Origin::TakenUp;
    if (const auto level = played.seats[played.last().mover].level) {
      played.help.weakestLevel = std::min(*level, played.help.weakestLevel.value_or(*level));
    }
  });
  if (!context_.settings().knowsRules && game().hasHuman() && game().last().number >= kMovesWithTips) {
    context_.changeSettings([](Settings& settings) { settings.knowsRules = true; });
  }
  if (move && context_.tab() == Tab::Play) soundMove();
}

void PlayController::loseOnTime() {
  shown_->cursor = game().end;
  change([](Game& played) { played.ending = Ending{Ending::Reason::Time, opposite(played.lastPosition().toMove())}; });
  soundMove();
}

void PlayController::soundMove() {
  if (game().isFinished()) {
    context_.playSound(game().ownSide() && game().winner() == game().ownSide() ? Sound::Win : Sound::End);
  } else {
    context_.playSound(game().last().passFollows ? Sound::Pass : Sound::Move);
  }
}

void PlayController::requestOpening() {
  Request request{.task = Task::Opening, .position = game().lastPosition()};
  request.seed = static_cast<std::uint32_t>(context_.random.next());
  opening_ = context_.engines.search(request, [this](const Reply& reply) {
    if (!reply.done) return;
    awaitsOpening_ = false;
    change([&](Game& played) {
      played.endAt(played.tree.play(played.end, reply.lines.front().moves).value_or(played.end));
      played.givenMoves = played.last().number;
      shown_->cursor = played.end;
    });
  });
}

void PlayController::change(const std::function<void(Game&)>& edit) {
  shown_->change(edit);
  movedElsewhere_ = false;
  if (game().isFinished() && shown_->isStored()) finish();
  restartTurn();
}

void PlayController::finish() {
  ladder_.add(game());
  context_.changeSettings([this](Settings& settings) { settings.streak = streakAfter(settings.streak, game()); });
  // Some browsers ask the player, who should not be interrupted in the middle of a game.
  context_.games.protect();
}

void PlayController::restartTurn() {
  computer_.reset();
  opening_ = {};
  hinting_ = advised_ = false;
  refusal_.reset();
  banner_.reset();
  shown_.state = Json::object({{"paused", paused_}, {"awaitsOpening", awaitsOpening_}});
  timer_.follow(game());
  faces_.follow();
  updateAdvice();
  thinkAhead();
  shown_.saveBookmark();
  if (const auto banner = bannerFor(open())) showBanner(*banner);
  if (!game().isInPlay()) return;

  const Position& position = shown_->shown().position;
  const auto level = game().seats[position.toMove()].level;
  if (awaitsOpening_) {
    requestOpening();
  } else if (level && shown_->showsEnd() && !isPaused() && !movedElsewhere_) {
    const Milliseconds pause = game().last().passFollows ? kBannerTime : kComputerPause;
    computer_.emplace(context_, position, *level, computerTime(game()), pause, [this](Square move) { playOn(move); });
    faces_.follow();
  } else if (const auto next = game().seats[opposite(position.toMove())].level; next > Level::random()) {
    context_.engines.warmUp({.task = Task::Play, .position = position, .level = *next});
  }
}

void PlayController::updateAdvice() {
  const bool allMoves = context_.settings().showMoveValues;
  if (!(allMoves || hinting_) || !isHumanTurn() || isLiveInPlay() || context_.tab() != Tab::Play) return advice_.stop();
  advice_.follow({.task = allMoves ? Task::AllMoves : Task::BestMove,
                  .position = shown_->shown().position,
                  .limits = {.milliseconds = allMoves ? kMoveValuesMilliseconds : kHintMilliseconds}});
  if (advised_ || !game().isInPlay() || !game().soleHuman() || shown_->isDeleted()) return;
  advised_ = true;
  shown_->change([](Game& played) { ++played.help.hints; });
}

/// Searching the player's position leaves the table full of answers to the likeliest moves.
void PlayController::thinkAhead() {
  thinkingAhead_ = {};
  if (context_.thinksAhead() != true || context_.tab() != Tab::Play || !game().isInPlay() || !isHumanTurn()) return;
  const Position& position = shown_->shown().position;
  if (game().seats[opposite(position.toMove())].level != Level::max()) return;
  thinkingAhead_ =
      context_.engines.searchWhileIdle({.position = position, .limits = {.milliseconds = kThinkAheadMilliseconds}});
}

void PlayController::showBanner(Message banner) {
  banner_ = std::move(banner);
  bannerExpiry_ = context_.clock.after(kBannerTime, [this] { banner_.reset(); });
}

bool PlayController::isHumanTurn() const {
  if (timer_.isPaused() || (isLiveInPlay() && (!shown_->showsEnd() || live_.session() == nullptr))) return false;
  return !shown_->showsResult() && !awaitsOpening_ && game().isHumanTurnAt(shown_->cursor);
}

std::optional<ClockReading> PlayController::readClocks() const {
  if (live_.session() != nullptr && game().isInPlay()) return live_.clocks();
  return clocksOf(game(), spent(), timer_.isRunning() || (computer_ && computer_->progress()));
}

std::optional<NodeId> PlayController::undoTarget() const {
  const Game& played = game();
  if (played.endingAt(shown_->cursor) && played.hasHuman()) return played.end;
  for (NodeId node = shown_->cursor; played.tree[node].number > played.givenMoves;) {
    node = played.tree[node].parent;
    if (!played.hasHuman() || played.isHumanTurnAt(node)) return node;
  }
  return std::nullopt;
}

}  // namespace reversi
