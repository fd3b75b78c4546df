#include "app/play/local_table.hpp"

#include <algorithm>
#include <limits>

#include "app/play/catch_up.hpp"
#include "app/play/local_offers.hpp"
#include "app/play/narration.hpp"

namespace reversi {
namespace {

constexpr Milliseconds kComputerPause = 700;
/// How long past the end of a clock a tab waits for word from the tab that runs the game.
constexpr Milliseconds kWaitForOtherTab = 2000;

void giveComputerSidesToRandom(Game& game) {
  for (const Color side : kColors) {
    if (game.seats[side].level) game.seats[side].level = Level::random();
  }
}

void addMove(Game& game, Square move, Milliseconds took) {
  game.endAt(*game.tree.play(game.end, move));
  if (game.timeControl) {
    game.moveTimes.resize(game.last().number);
    game.moveTimes.back() = static_cast<int>(took);
  }
  if (game.origin == Origin::Link) game.origin = Origin::TakenUp;
  if (const auto level = game.seats[game.last().mover].level) {
    game.help.weakestLevel = std::min(*level, game.help.weakestLevel.value_or(*level));
  }
}

}  // namespace

LocalTable::Sitting LocalTable::Sitting::fromJson(const Json& json) {
  constexpr Milliseconds kLatestDate = Milliseconds{1} << 52;
  const std::optional<Milliseconds> date = json["date"].integer();
  return {.awaitsOpening = json["awaitsOpening"].boolean() == true,
          .paused = json["paused"].boolean() == true,
          .looksBack = json["looksBack"].boolean() == true,
          .spent = json["spent"].integer(0, std::numeric_limits<int>::max() / 2).value_or(0),
          .date = date > 0 && date < kLatestDate ? date : std::nullopt};
}

Json LocalTable::Sitting::toJson() const {
  return Json::object({{"awaitsOpening", awaitsOpening},
                       {"paused", paused},
                       {"looksBack", looksBack},
                       {"spent", spent},
                       {"date", date}});
}

LocalTable::LocalTable(Context& context, OpenGame& open, Listener listener, const Sitting& sitting)
    : context_(context),
      open_(open),
      listener_(std::move(listener)),
      knownTurn_(open.game().turn),
      stopwatch_(context.clock, [this](Stopwatch::Event event) { onStopwatch(event); }) {
  stopwatch_.set(std::max(sitting.spent, open_.showsEnd() ? knownTurn_.spent : 0));
  const Milliseconds absence = context.clock.date() - sitting.date.value_or(0);
  const bool wasAway = !sitting.date || absence < 0 || absence > Stopwatch::kLongestGap;
  const bool wasPaused = sitting.paused || (open_.showsEnd() && knownTurn_.paused);
  const bool looksBack = sitting.looksBack && !open_.showsEnd();
  const bool isUnderWay = open_.showsEnd() || (!looksBack && game().isHumanTurnAt(open_.cursor));
  const bool clockWouldRun = isUnderWay && isTimedAt(open_.cursor);
  if (sitting.awaitsOpening) {
    state_ = State::Dealing;
  } else if (canPause() && (wasPaused || (wasAway && clockWouldRun))) {
    pauseAfterAbsence();
  } else if (looksBack) {
    state_ = State::LookingBack;
  } else if (clockWouldRun) {
    // A reload gains no time.
    stopwatch_.set(stopwatch_.counted() + absence);
  }
  runTurn();
}

std::optional<Message> LocalTable::whyNoMove() const {
  if (!game().hasHuman()) return Message("refusal.watching");
  if (state_ == State::Paused) return Message("clock.paused");
  if (state_ == State::Dealing || !game().isHumanTurnAt(open_.cursor)) return Message("refusal.notYourTurn");
  return std::nullopt;
}

std::optional<ClockReading> LocalTable::readClocks() const {
  if (!game().timeControl) return std::nullopt;
  ClockReading reading{GameClock::shownAt(game(), open_.cursor, spent())};
  reading.isOwn = stopwatch_.isRunning() && game().isHumanTurnAt(open_.cursor);
  if (reading.isOwn || (computer_ && computer_->progress())) reading.ticking = mover();
  return reading;
}

void LocalTable::show(PlayView& view) const {
  const Catalogue& text = context_.text;
  const bool computerIsNext = open_.showsEnd() && !game().isFinished() && !game().isHumanTurnAt(game().end);
  const LocalSituation situation{.canPause = canPause(),
                                 .waitsForOtherTab = state_ == State::Following && computerIsNext,
                                 .waitsForEngine = computer_ || state_ == State::Dealing};
  view.paused = state_ == State::Paused;
  if (computer_) view.thinking = computer_->progress();
  if (view.thinking && view.thinking->depth > 0) {
    view.players[mover()].caption = text(Message("play.depth").with("depth", view.thinking->depth));
  }
  if (state_ == State::Dealing) view.status = {text("status.choosingOpening")};
  if (view.paused) view.status.title = text("status.paused");
  if (situation.waitsForOtherTab) view.status.title = text(open_.isDeleted() ? "status.paused" : "status.elsewhere");
  addLocalOffers(view, open_, situation);
}

void LocalTable::play(Square move) {
  const Milliseconds took = spent();
  if (game().timeControl && !clockAtTurn().allows(mover(), took)) return loseOnTime();
  playOn([&](Game& played) { addMove(played, move, took); });
  if (context_.tab() == Tab::Play) context_.playSound(soundOfLastChange(game()));
}

void LocalTable::resign(Color side) {
  open_.cursor = game().end;
  playOn([side](Game& played) { played.ending = Ending::resignationOf(side); });
  context_.playSound(Sound::End);
}

void LocalTable::perform(PlayAction action) {
  using enum PlayAction;
  switch (action) {
    case Undo: return goTo(undoTarget(open_).value_or(open_.cursor), State::Playing);
    case Redo: return goTo(redoTarget(open_), State::Playing);
    case Pause: return pause();
    case Resume:
    case PlayHere: return resume();
    case PlayFromHere: return playFromHere();
    case MoveNow:
      if (computer_) computer_->moveNow();
      return;
    case UseRandom:
      if (state_ == State::Dealing) state_ = State::Playing;
      return changeAlone(giveComputerSidesToRandom);
    default: return;
  }
}

void LocalTable::changeAlone(const std::function<void(Game&)>& edit) {
  if (!game().isInPlay()) return;
  open_.change(edit);
  if (state_ == State::Following) return resume();
  runTurnAndTell();
}

void LocalTable::takeInChange(ShownGame::Event event) {
  const Turn& turn = game().turn;
  const bool clockChanged = turn.spent != knownTurn_.spent || turn.paused != knownTurn_.paused;
  if (event == ShownGame::Event::Notes && !clockChanged) return;
  // Another tab has paused the turn that this one was timing, and only this one knows how long that has taken.
  const bool knowsTime = event == ShownGame::Event::Notes && turn.paused && state_ != State::Following;
  if (knowsTime && canPause()) {
    if (open_.showsEnd()) stopwatch_.set(std::max<Milliseconds>(stopwatch_.counted(), turn.spent));
    return pause();
  }
  if (!game().isPlayed(open_.cursor)) open_.cursor = game().end;
  takeTurnFromGame();
  const bool isStopped = turn.paused || (open_.isDeleted() && game().timeControl);
  state_ = isStopped && canPause() ? State::Paused : State::Following;
  runTurnAndTell();
}

void LocalTable::putAway() {
  if (runsGame() && isTimedAt(game().end)) pause();
}

Json LocalTable::bookmarkState() const {
  return Sitting{.awaitsOpening = state_ == State::Dealing,
                 .paused = state_ == State::Paused,
                 .looksBack = state_ == State::LookingBack,
                 .spent = static_cast<int>(stopwatch_.counted()),
                 .date = context_.clock.date()}
      .toJson();
}

bool LocalTable::isTimedAt(NodeId node) const {
  return game().timeControl && game().isInPlay() && game().tree[node].number > game().givenMoves;
}

bool LocalTable::canPause() const { return isTimedAt(game().end) || (game().isInPlay() && !game().hasHuman()); }

Milliseconds LocalTable::spent() const {
  if (!isTimedAt(open_.cursor)) return 0;
  if (game().isHumanTurnAt(open_.cursor)) return stopwatch_.counted();
  return computer_ ? computer_->spent() : 0;
}

void LocalTable::goTo(NodeId node, State earlier) {
  if (state_ == State::Dealing) return;
  if (runsGame()) state_ = node == game().end ? State::Playing : earlier;
  if (node != open_.cursor) {
    const bool storesClock = runsGame() && isTimedAt(game().end);
    // The latest turn keeps its time for when the player comes back to it.
    computer_.reset();
    const Milliseconds latestSpent = spentOnLatest();
    open_.cursor = node;
    stopwatch_.set(open_.showsEnd() ? latestSpent : 0);
    if (storesClock) storeTurn(latestSpent);
  }
  runTurnAndTell();
}

void LocalTable::pause() {
  if (!canPause()) return;
  computer_.reset();
  state_ = State::Paused;
  storeTurn(spentOnLatest());
  runTurnAndTell();
}

void LocalTable::resume() {
  if (state_ == State::Dealing) return;
  pendingPause_ = {};
  state_ = State::Playing;
  if (canPause()) storeTurn(spentOnLatest());
  runTurnAndTell();
}

void LocalTable::pauseAfterAbsence() {
  state_ = State::Paused;
  if (open_.isStored()) pendingPause_ = catchUp(context_, open_, [this] { pause(); });
}

void LocalTable::playFromHere() {
  if (open_.showsEnd()) return resume();
  playOn([](Game&) {});
}

void LocalTable::loseOnTime() {
  playOn([winner = opposite(mover())](Game& played) { played.ending = Ending{Ending::Reason::Time, winner}; });
  context_.playSound(soundOfLastChange(game()));
}

void LocalTable::playOn(const std::function<void(Game&)>& edit) {
  open_.change([&](Game& played) {
    if (!open_.showsEnd()) ++played.help.takeBacks;
    played.endAt(open_.cursor);
    played.turn = {};
    edit(played);
    open_.cursor = played.end;
  });
  pendingPause_ = {};
  state_ = State::Playing;
  takeTurnFromGame();
  if (game().isFinished() && open_.isStored()) listener_.finished();
  runTurnAndTell();
}

void LocalTable::storeTurn(Milliseconds latestSpent) {
  // Only a move, or the player's word, brings back a game that was deleted.
  if (open_.isDeleted()) return;
  open_.change([&](Game& played) {
    played.turn.spent = static_cast<int>(latestSpent);
    played.turn.paused = state_ == State::Paused || (played.timeControl && !open_.showsEnd());
  });
  knownTurn_ = game().turn;
}

void LocalTable::takeTurnFromGame() {
  knownTurn_ = game().turn;
  stopwatch_.set(open_.showsEnd() ? knownTurn_.spent : 0);
}

void LocalTable::runTurn() {
  computer_.reset();
  pendingChange_ = {};
  stopwatch_.stop();
  if (!game().isInPlay() || state_ == State::Paused || state_ == State::LookingBack) return;
  if (state_ == State::Dealing) return dealOpening();

  const std::optional<Level> level = game().seats[mover()].level;
  if (!level) return awaitPerson();
  if (state_ == State::Playing && open_.showsEnd()) askComputer(*level);
}

void LocalTable::runTurnAndTell() {
  // The computer's first move can start a clock that the player does not see.
  if (context_.tab() != Tab::Play && runsGame() && isTimedAt(game().end)) return pause();
  runTurn();
  listener_.boardChanged();
}

void LocalTable::dealOpening() {
  Request request{.task = Task::Opening, .position = game().lastPosition()};
  request.seed = static_cast<std::uint32_t>(context_.random.next());
  pendingChange_ = context_.engines.search(request, [this](const Reply& reply) {
    if (!reply.done) return;
    playOn([&reply](Game& played) {
      played.endAt(played.tree.play(played.end, reply.lines.front().moves).value_or(played.end));
      played.givenMoves = played.last().number;
    });
  });
}

void LocalTable::awaitPerson() {
  const bool isUnderWay = state_ == State::Playing || open_.showsEnd();
  if (isUnderWay && isTimedAt(open_.cursor)) {
    stopwatch_.start(clockAtTurn().left(mover()) + (state_ == State::Following ? kWaitForOtherTab : 0));
  }
  if (const auto next = game().seats[opposite(mover())].level; next > Level::random()) {
    context_.engines.warmUp({.task = Task::Play, .position = open_.shown().position, .level = *next});
  }
}

void LocalTable::askComputer(Level level) {
  std::optional<TimeLeft> time;
  if (const auto control = game().timeControl) {
    time = {.now = {static_cast<int>(clockAtTurn().left(mover()))}, .increment = control->increment * 1000};
  }
  // The computer times its own search. The stopwatch only watches for a sleep, which that time would include.
  if (isTimedAt(open_.cursor)) stopwatch_.start(std::nullopt);
  const Milliseconds pause = game().last().passFollows ? kBannerTime : kComputerPause;
  computer_.emplace(context_, game().lastPosition(), level, time, pause, [this](Square move) {
    // The move would start the player's clock before the sleep was noticed.
    if (stopwatch_.hasSlept()) return onStopwatch(Stopwatch::Event::Woke);
    afterCatchingUp([this, move] { play(move); });
  });
}

void LocalTable::onStopwatch(Stopwatch::Event event) {
  using enum Stopwatch::Event;
  if (state_ == State::Following) {
    if (event != LimitReached) return;
    // The tab that ran the game has gone, and the player may have gone with it.
    takeTurnFromGame();
    state_ = State::Paused;
    return runTurnAndTell();
  }
  if (event == Tick) return listener_.timePassed();
  if (event == LimitReached) return afterCatchingUp([this] { loseOnTime(); });
  pauseAfterAbsence();
  runTurnAndTell();
}

void LocalTable::afterCatchingUp(std::function<void()> then) {
  if (!open_.isStored()) return then();
  pendingChange_ = catchUp(context_, open_, std::move(then));
}

}  // namespace reversi
