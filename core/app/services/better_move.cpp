#include "app/services/better_move.hpp"

#include <utility>

namespace reversi {
namespace {

constexpr Milliseconds kCheckAgain = 2000;

}  // namespace

BetterMove::BetterMove(Context& context, const coach::Exercise& exercise, int pass,
                       std::function<void(bool)> onFirstAnswer)
    : context_(context),
      exercise_(exercise),
      pass_(pass),
      onFirstAnswer_(std::move(onFirstAnswer)),
      game_(exercise.position) {}

BoardView BetterMove::board() const {
  const Catalogue& text = context_.text;
  BoardView board = viewBoard(game_, isAsking() ? GameTree::kRoot : tried_, isAsking());
  board.showLegalMoves = context_.settings().showLegalMoves;
  board.marks = {{exercise_.played, Mark::Kind::Bad, "", text("train.square.played")}};
  if (!isAsking()) return board;
  if (revealed_) board.marks.push_back({exercise_.best, Mark::Kind::Best, "", text("square.best")});
  if (tried_ != GameTree::kRoot) board.marks.push_back({tried(), Mark::Kind::Bad, "", text("train.square.wrong")});
  return board;
}

Status BetterMove::status(const Message& task) const {
  const Catalogue& text = context_.text;
  const auto say = [&](const char* key, Square square) {
    return text(Message(key).with("square", square.name()).with("best", exercise_.best.name()));
  };
  if (isSolved()) {
    return {text("train.right"), say(tried() == exercise_.best ? "better.best" : "better.good", tried()),
            Status::Tone::Good};
  }
  if (!isAsking()) return {text("train.checking"), text(describeMove(game_, tried_, text))};
  if (tried_ != GameTree::kRoot) {
    return {say("train.notThat", tried()), text(tried() == exercise_.played ? "better.same" : "better.wrong"),
            Status::Tone::Attention};
  }
  if (revealed_) return {say("train.playThis", exercise_.best), text(task)};
  return {text(Message("better.title").with("color", colorLabel(exercise_.position.toMove()))), text(task)};
}

void BetterMove::attempt(Square move) {
  if (!isAsking()) return;
  tried_ = *game_.play(GameTree::kRoot, move);
  if (const auto known = coach::solves(exercise_, move)) return judge(*known);
  stage_ = Stage::Checking;
  context_.playSound(Sound::Move);
  check();
}

void BetterMove::reveal() {
  if (isSolved()) return;
  checking_ = {};
  stage_ = Stage::Asking;
  revealed_ = true;
  tried_ = GameTree::kRoot;
  answer(false);
}

void BetterMove::check() {
  const Request request = coach::analysisRequest(exercise_.position, tried(), pass_);
  checking_ = context_.engines.search(request, [this](const Reply& reply) {
    if (!reply.done) return;
    const auto right = coach::solves(exercise_, tried(), coach::analysisOf(exercise_.position, tried(), reply));
    if (right) return judge(*right);
    checking_ = context_.clock.after(kCheckAgain, [this] { check(); });
  });
}

void BetterMove::judge(bool right) {
  stage_ = right ? Stage::Solved : Stage::Asking;
  context_.playSound(right ? Sound::Win : Sound::Refused);
  answer(right);
}

void BetterMove::answer(bool right) {
  if (answered_) return;
  answered_ = true;
  onFirstAnswer_(right);
}

}  // namespace reversi
