#include "coach/training/puzzle_run.hpp"

#include "coach/analysis.hpp"

namespace reversi::coach {

PuzzleRun::PuzzleRun(const Puzzle& puzzle) : game_(puzzle.position), hint_(puzzle.solution) {}

bool PuzzleRun::play(Square move) {
  if (state_ != State::PlayerToMove || game_[node_].position.whyIllegal(move)) return false;
  lastTurn_ = node_;
  advance(move);
  return true;
}

std::optional<Request> PuzzleRun::request() const {
  if (state_ != State::Thinking) return std::nullopt;
  const Position& position = game_[node_].position;
  return Request{
      .task = Task::BestMove, .position = position, .limits = {.depth = 1, .solveEmpties = position.empties().count()}};
}

bool PuzzleRun::accept(const Reply& reply) {
  if (state_ != State::Thinking || !reply.done) return false;
  const Position& position = game_[node_].position;
  const auto analysis = analysisOf(position, std::nullopt, reply);
  if (!analysis || !analysis->exact()) return false;

  const Line& best = analysis->best;
  const bool playersTurn = position.toMove() == player();
  const Score outlook = playersTurn ? best.score : -best.score;
  if (outlook.centidiscs <= 0) {
    fail({best.moves, outlook});
  } else if (playersTurn) {
    hint_ = best.moves.front();
    state_ = State::PlayerToMove;
  } else {
    advance(best.moves.front());
  }
  return true;
}

void PuzzleRun::takeBack() {
  if (state_ != State::Failed) return;
  node_ = lastTurn_;
  game_.truncate(node_);
  state_ = State::PlayerToMove;
}

void PuzzleRun::advance(Square move) {
  node_ = *game_.play(node_, move);
  const Position& position = game_[node_].position;
  if (!position.isOver()) {
    state_ = State::Thinking;
  } else if (position.leader() == player()) {
    state_ = State::Solved;
  } else {
    fail({.score = {position.margin(player()) * Score::kPerDisc, true}});
  }
}

void PuzzleRun::fail(Line refutation) {
  refutation_ = std::move(refutation);
  state_ = State::Failed;
  ++failures_;
}

}  // namespace reversi::coach
