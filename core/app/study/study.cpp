#include "app/study/study.hpp"

#include "app/study/study_session.hpp"
#include "notation/move_text.hpp"

namespace reversi {
namespace {

std::string fingerprintOf(const Game& game) {
  return game.id + (game.resigned ? "!" : " ") + writeMoves(game.tree.movesTo(game.tree.lineEnd()));
}

}  // namespace

Study::Study(Context& context, Library& library, PlayController& play, Trainer& trainer)
    : context_(context), library_(library), play_(play), trainer_(trainer) {
  context.onChange([this] { followTab(); });
  library.onOpen([this](KeptGame game) { open(std::move(game)); });
}

Study::~Study() = default;

bool Study::showsPlayedGame() const {
  return session_ && session_->game().kept().id == play_.game().id && playedThen_ == fingerprintOf(play_.game());
}

void Study::reviewPlayedGame() {
  if (!showsPlayedGame()) showPlayedGame();
  context_.showTab(Tab::Review);
  session_->startReview();
}

void Study::showPlayedGame() {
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

void Study::open(KeptGame game) {
  replaceSession(std::move(game));
  context_.showTab(Tab::Review);
  session_->startReview();
}

void Study::finishEditing() {
  const PositionEditor* editor = session_->editor();
  if (editor != nullptr && editor->isPlayable()) open({.record = {.game = GameTree(editor->position())}});
}

void Study::replaceSession(KeptGame game) {
  const BoardOptions options = session_ ? session_->options : BoardOptions{};
  session_ = std::make_shared<StudySession>(context_, library_, play_, trainer_, std::move(game));
  session_->options = {.stable = options.stable, .frontier = options.frontier};
  playedThen_ = fingerprintOf(play_.game());
}

void Study::followTab() {
  const bool onShow = context_.tab() == Tab::Review;
  if (std::exchange(onShow_, onShow) == onShow) return;
  if (onShow && playedThen_ != fingerprintOf(play_.game())) showPlayedGame();
  session_->followTab();
}

}  // namespace reversi
