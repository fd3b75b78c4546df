#include "app/review/review_controller.hpp"

#include "app/review/review_session.hpp"
#include "notation/move_text.hpp"

namespace reversi {
namespace {

std::string fingerprintOf(const Game& game) {
  return game.id + (game.resigned ? "!" : " ") + writeMoves(game.tree.movesTo(game.tree.lineEnd()));
}

}  // namespace

ReviewController::ReviewController(Context& context, Library& library, PlayController& play, TrainController& trainer)
    : context_(context), library_(library), play_(play), trainer_(trainer) {
  context.onChange([this] { followTab(); });
  library.onOpen([this](KeptGame game) { open(std::move(game)); });
}

ReviewController::~ReviewController() = default;

bool ReviewController::showsPlayedGame() const {
  return session_ && session_->game().kept().id == play_.game().id && playedThen_ == fingerprintOf(play_.game());
}

void ReviewController::reviewPlayedGame() {
  if (!showsPlayedGame()) showPlayedGame();
  context_.showTab(Tab::Review);
  session_->startReview();
}

void ReviewController::showPlayedGame() {
  const Game& game = play_.game();
  replaceSession(keptGameOf(game));
  session_->awaitStoredCopy();
  library_.load(game.id, [session = std::weak_ptr(session_)](const std::optional<KeptGame>& stored) {
    if (const auto current = session.lock()) current->takeStoredCopy(stored);
  });
  if (game.isFinished()) {
    session_->startReview();
  } else {
    session_->jumpToMove(game.shown().number);
  }
}

void ReviewController::open(KeptGame game) {
  replaceSession(std::move(game));
  context_.showTab(Tab::Review);
  session_->startReview();
}

void ReviewController::finishEditing() {
  const PositionEditor* editor = session_->editor();
  if (editor != nullptr && editor->isPlayable()) open({.record = {.game = GameTree(editor->position())}});
}

void ReviewController::replaceSession(KeptGame game) {
  const BoardOptions options = session_ ? session_->options : BoardOptions{};
  session_ = std::make_shared<ReviewSession>(context_, library_, play_, trainer_, std::move(game));
  session_->options = {.stable = options.stable, .frontier = options.frontier};
  playedThen_ = fingerprintOf(play_.game());
}

void ReviewController::followTab() {
  const bool onShow = context_.tab() == Tab::Review;
  if (std::exchange(onShow_, onShow) == onShow) return;
  if (onShow && playedThen_ != fingerprintOf(play_.game())) showPlayedGame();
  session_->followTab();
}

}  // namespace reversi
