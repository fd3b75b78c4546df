#include "coach/claims.hpp"

#include <algorithm>

namespace reversi::coach {
namespace {

Message nameOf(Color color) { return Message(color == Color::Black ? "color.black" : "color.white"); }

}  // namespace

PlayedLine::PlayedLine(const Position& position, const Line& line)
    : moves_(line.moves), positions_(positionsAlong(position, line.moves)) {}

std::vector<Square> PlayedLine::first(int moves) const {
  return {moves_.begin(), moves_.begin() + std::min(moves, length())};
}

std::optional<int> PlayedLine::fills(SquareSet squares) const {
  for (int index = 0; index < length(); ++index) {
    squares.erase(moves_[index]);
    if (squares.empty()) return index;
  }
  return std::nullopt;
}

Comparison::Comparison(const Position& from, const Analysis& analysis)
    : position(from),
      player(from.toMove()),
      opponent(opposite(player)),
      played(from, analysis.played),
      better(from, analysis.best) {}

Message Comparison::say(const char* key) const {
  return Message(key)
      .with("move", played.move(0).name())
      .with("best", better.move(0).name())
      .with("player", nameOf(player))
      .with("opponent", nameOf(opponent));
}

void Comparison::offer(Claim claim) {
  if (!weightiest_ || claim.weight > weightiest_->weight) weightiest_ = std::move(claim);
}

}  // namespace reversi::coach
