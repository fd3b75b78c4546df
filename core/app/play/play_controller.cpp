#include "app/play/play_controller.hpp"

#include "app/play/narration.hpp"
#include "app/play/new_game.hpp"
#include "app/play/streak.hpp"
#include "notation/move_text.hpp"

namespace reversi {
namespace {

constexpr Milliseconds kComputerPause = 700;
constexpr Milliseconds kBannerTime = 1800;
constexpr int kHintMilliseconds = 1000;
constexpr int kMoveValuesMilliseconds = 8000;

}  // namespace

PlayController::PlayController(Context& context) : context_(context), store_(context), advice_(context.engines) {
  context.onChange([this] { updateAdvice(); });
  context.mailbox.on("address", [this](const Json& event) { openLink(event["fragment"].string().value_or("")); });
  if (auto stored = store_.resume()) {
    game_ = std::move(*stored);
    restartTurn();
  } else {
    start(gameFromSetup(context.settings().setup, context.random));
  }
}

PlayView PlayController::view() const {
  const Catalogue& text = context_.text;
  const Settings& settings = context_.settings();
  PlayView view = viewGame(game_, isHumanTurn(), text);
  view.board.showLegalMoves = settings.showLegalMoves;
  if (banner_) view.board.banner = text(*banner_);
  view.canUndo = undoTarget().has_value();
  view.paused = paused_;
  view.asksToReplace = offered_.has_value();
  if (computer_) view.thinking = computer_->progress();
  if (view.thinking && view.thinking->depth > 0) {
    const Color thinker = game_.shown().position.toMove();
    view.players[thinker].caption = text(Message("play.depth").with("depth", view.thinking->depth));
  }
  if (game_.showsResult()) view.suggestedLevel = suggestedLevel(settings.streak, game_);

  if (paused_ && game_.showsLatest() && !game_.isFinished()) view.status.title = text("status.paused");
  if (hinting_) view.status.detail = text("hint.looking");
  if (const auto& advice = advice_.reply()) showAdvice(view, *advice, settings.showMoveValues, hinting_, text);
  if (const auto trouble = context_.engines.trouble()) {
    view.engineTrouble = true;
    view.canFallBack = computer_ || game_.awaitsOpening;
    view.status.detail = text(*trouble);
    view.status.tone = Status::Tone::Attention;
  }
  if (refusal_) view.status.detail = text(*refusal_);
  return view;
}

void PlayController::place(Square square) {
  const auto illegal = game_.showsResult() ? Illegal::GameOver : game_.shown().position.whyIllegal(square);
  if (!isHumanTurn() && illegal != Illegal::GameOver) {
    refusal_ = Message(game_.hasHuman() ? "refusal.notYourTurn" : "refusal.watching");
  } else if (illegal) {
    refusal_ = explain(*illegal, square);
  } else {
    playMove(square);
    return;
  }
  context_.playSound(Sound::Refused);
}

void PlayController::undo() {
  const auto target = undoTarget();
  if (!target) return;
  if (game_.showsLatest()) game_.resigned.reset();
  jumpTo(*target);
}

void PlayController::redo() {
  if (game_.showsLatest()) return;
  NodeId node = game_.shown().children.front();
  while (game_.hasHuman() && !game_.isHumanTurnAt(node) && !game_.tree[node].children.empty()) {
    node = game_.tree[node].children.front();
  }
  jumpTo(node);
}

void PlayController::jumpTo(NodeId node) {
  game_.cursor = node;
  commit();
}

void PlayController::playFromHere() {
  game_.dropLaterMoves();
  paused_ = false;
  commit();
}

void PlayController::resign() {
  if (game_.isFinished() || !game_.hasHuman()) return;
  game_.resigned = game_.soleHuman().value_or(game_.latest().position.toMove());
  game_.awaitsOpening = false;
  jumpTo(game_.tree.lineEnd());
  context_.playSound(Sound::End);
}

void PlayController::hint() {
  hinting_ = isHumanTurn();
  refusal_.reset();
  updateAdvice();
}

void PlayController::moveNow() {
  if (computer_) computer_->moveNow();
}

void PlayController::togglePause() {
  paused_ = !paused_ && !game_.hasHuman();
  restartTurn();
}

void PlayController::setLevel(Color side, Level level) {
  if (game_.players[side].isHuman() || game_.isFinished()) return;
  game_.players[side].level = level;
  const bool firstOfTwo = !game_.hasHuman() && side == Color::Black;
  context_.changeSettings(
      [&](Settings& settings) { (firstOfTwo ? settings.setup.blackLevel : settings.setup.level) = level; });
  commit();
}

void PlayController::fallBackToRandom() {
  for (const Color side : kColors) {
    if (!game_.players[side].isHuman()) game_.players[side].level = Level::random();
  }
  game_.awaitsOpening = false;
  commit();
}

void PlayController::share() {
  Link link{.game = game_.tree, .players = {game_.players.black, game_.players.white}};
  link.game.truncate(game_.cursor);
  if (game_.showsLatest()) link.resigned = game_.resigned;
  context_.copy(context_.addressOf(writeLink(link)), Message("share.copied"));
}

void PlayController::newGame(const Setup& setup) {
  context_.changeSettings([&](Settings& settings) { settings.setup = setup; });
  start(gameFromSetup(setup, context_.random));
}

void PlayController::rematch() { start(rematchOf(game_, context_.settings().setup, context_.random)); }

void PlayController::rematchAtSuggestedLevel() {
  const auto level = suggestedLevel(context_.settings().streak, game_);
  if (!level || !game_.isFinished()) return;
  rematch();
  setLevel(opposite(*game_.soleHuman()), *level);
}

void PlayController::offer(Game game) {
  context_.showTab(Tab::Play);
  if (game_.isInProgress()) {
    offered_ = std::move(game);
  } else {
    start(std::move(game));
  }
}

void PlayController::answerOffer(bool replace) {
  auto game = std::exchange(offered_, std::nullopt);
  if (game && replace) start(std::move(*game));
}

void PlayController::openLink(std::string_view fragment) {
  if (!isGameLink(fragment)) return;
  // Otherwise a reload would open the link again, over the moves played since.
  context_.mailbox.send("clearFragment");
  const auto link = readLink(fragment);
  if (!link) {
    context_.notices.warn(Message("link.bad").with("reason", link.error()));
  } else if (game_.isInProgress() && extends(*link, game_)) {
    continueFrom(*link);
  } else {
    offer(gameFromLink(*link, context_.settings().setup));
  }
}

void PlayController::start(Game game) {
  if (!game_.id.empty()) store_.leave(game_);
  game_ = std::move(game);
  if (game_.id.empty()) game_.id = context_.newId();
  if (game_.startedAt == 0) game_.startedAt = context_.clock.date();
  offered_.reset();
  paused_ = false;
  commit();
}

void PlayController::continueFrom(const Link& link) {
  context_.showTab(Tab::Play);
  game_.tree = link.game;
  if (!game_.isFinished()) game_.resigned = link.resigned;
  for (const Color side : kColors) game_.players[side] = link.players[side].value_or(game_.players[side]);
  offered_.reset();
  jumpTo(game_.tree.lineEnd());
}

void PlayController::playMove(Square square) {
  game_.dropLaterMoves();
  jumpTo(*game_.tree.play(game_.cursor, square));
  if (context_.tab() != Tab::Play) return;
  if (game_.isFinished()) {
    context_.playSound(game_.soleHuman() && game_.winner() == game_.soleHuman() ? Sound::Win : Sound::End);
  } else {
    context_.playSound(game_.shown().passFollows ? Sound::Pass : Sound::Move);
  }
}

void PlayController::requestOpening() {
  Request request{.task = Task::Opening, .position = game_.shown().position};
  request.seed = static_cast<std::uint32_t>(context_.random.next());
  opening_ = context_.engines.search(request, [this](const Reply& reply) {
    if (!reply.done) return;
    for (const Square move : reply.lines.front().moves) {
      game_.cursor = game_.tree.play(game_.cursor, move).value_or(game_.cursor);
    }
    game_.givenMoves = game_.shown().number;
    game_.awaitsOpening = false;
    commit();
  });
}

void PlayController::commit() {
  if (game_.isFinished() && !std::exchange(game_.counted, true)) {
    context_.changeSettings([this](Settings& settings) { settings.streak = streakAfter(settings.streak, game_); });
  }
  store_.save(game_);
  if (onSave_) onSave_(game_);
  restartTurn();
}

void PlayController::restartTurn() {
  computer_.reset();
  opening_ = {};
  hinting_ = false;
  refusal_.reset();
  banner_.reset();
  updateAdvice();
  if (const auto banner = bannerFor(game_)) showBanner(*banner);
  if (game_.isFinished()) return;

  const Position& position = game_.shown().position;
  const auto level = game_.players[position.toMove()].level;
  if (game_.awaitsOpening) {
    requestOpening();
  } else if (level && game_.showsLatest() && !paused_) {
    const Milliseconds pause = game_.shown().passFollows ? kBannerTime : kComputerPause;
    computer_.emplace(context_, position, *level, pause, [this](Square move) { playMove(move); });
  } else if (const auto next = game_.players[opposite(position.toMove())].level; next > Level::random()) {
    context_.engines.warmUp({.task = Task::Play, .position = position, .level = *next});
  }
}

void PlayController::updateAdvice() {
  const bool allMoves = context_.settings().showMoveValues;
  if (!(allMoves || hinting_) || !isHumanTurn() || context_.tab() != Tab::Play) {
    advice_.stop();
    return;
  }
  advice_.follow({.task = allMoves ? Task::AllMoves : Task::BestMove,
                  .position = game_.shown().position,
                  .limits = {.milliseconds = allMoves ? kMoveValuesMilliseconds : kHintMilliseconds}});
}

void PlayController::showBanner(Message banner) {
  banner_ = std::move(banner);
  bannerExpiry_ = context_.clock.after(kBannerTime, [this] { banner_.reset(); });
}

bool PlayController::isHumanTurn() const {
  return !game_.showsResult() && !game_.awaitsOpening && game_.isHumanTurnAt(game_.cursor);
}

std::optional<NodeId> PlayController::undoTarget() const {
  if (game_.resigned && game_.showsLatest()) return game_.cursor;
  for (NodeId node = game_.cursor; game_.tree[node].number > game_.givenMoves;) {
    node = game_.tree[node].parent;
    if (!game_.hasHuman() || game_.isHumanTurnAt(node)) return node;
  }
  return std::nullopt;
}

}  // namespace reversi
