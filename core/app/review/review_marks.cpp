#include "app/review/review_marks.hpp"

#include <array>

#include "coach/explain/features.hpp"

namespace reversi {
namespace {

constexpr std::array<Symmetry, 4> kQuarterTurns{
    {{false, false, false}, {false, true, true}, {true, true, false}, {true, false, true}}};

void markSquares(BoardView& board, const SquareSet& squares, Mark::Kind kind, const std::string& spoken) {
  for (const Square square : squares) board.marks.push_back({square, kind, "", spoken});
}

}  // namespace

void markError(BoardView& board, const coach::MoveReport& error, bool withBetter, const Catalogue& text) {
  board.marks.push_back({error.move, Mark::Kind::Bad, "", text("review.mark.played")});
  if (withBetter)
    board.marks.push_back({error.analysis->best.moves.front(), Mark::Kind::Best, "", text("square.best")});
}

void markReason(BoardView& board, const coach::Reason& reason, const Catalogue& text) {
  markSquares(board, reason.marks, Mark::Kind::Area, text("review.mark.reason"));
}

void markMoveNumbers(BoardView& board, const GameTree& tree, NodeId node) {
  // A line that is being played out has numbers of its own.
  if (board.position != tree[node].position) return;
  for (const NodeId step : tree.pathTo(node)) {
    const Square square = tree[step].move;
    const bool black = board.position.at(square) == Color::Black;
    const std::string number = std::to_string(tree[step].number);
    board.marks.push_back({square, black ? Mark::Kind::BlackStep : Mark::Kind::WhiteStep, number, number});
  }
}

void applyOptions(BoardView& board, const BoardOptions& options, const Catalogue& text) {
  board.orientation = kQuarterTurns[options.quarterTurns % kQuarterTurns.size()];
  if (options.mirrored) {
    bool& leftToRight = board.orientation.transpose ? board.orientation.mirrorRows : board.orientation.mirrorColumns;
    leftToRight = !leftToRight;
  }
  const SquareSet stable = options.stable ? coach::stableDiscs(board.position) : SquareSet{};
  markSquares(board, stable, Mark::Kind::Stable, text("review.mark.stable"));
  if (options.frontier) {
    markSquares(board, coach::frontierDiscs(board.position) - stable, Mark::Kind::Frontier,
                text("review.mark.frontier"));
  }
}

}  // namespace reversi
