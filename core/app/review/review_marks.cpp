#include "app/review/review_marks.hpp"

#include <algorithm>
#include <array>

#include "coach/features.hpp"

namespace reversi {
namespace {

constexpr std::array<Symmetry, 4> kQuarterTurns{
    {{false, false, false}, {false, true, true}, {true, true, false}, {true, false, true}}};

/// All but the line's first move.
void markReplies(BoardView& board, const Position& from, const std::vector<Square>& line, int firstNumber,
                 const Catalogue& text) {
  const std::vector<Position> positions = coach::positionsAlong(from, line);
  for (int i = 1; i + 1 < std::ssize(positions); ++i) {
    const int number = firstNumber + i - 1;
    board.marks.push_back({line[i],
                           positions[i].toMove() == Color::Black ? Mark::Kind::BlackStep : Mark::Kind::WhiteStep,
                           std::to_string(number), text(Message("review.mark.step").with("number", number))});
  }
}

void markSquares(BoardView& board, const SquareSet& squares, Mark::Kind kind, const std::string& spoken) {
  for (const Square square : squares) board.marks.push_back({square, kind, "", spoken});
}

}  // namespace

void markBestLine(BoardView& board, const std::vector<Square>& line, const Catalogue& text) {
  board.marks.push_back({line.front(), Mark::Kind::Best, "1", text("square.best")});
  markReplies(board, board.position, line, 2, text);
}

void markReason(BoardView& board, const coach::MoveReport& error, bool withLines, const Catalogue& text) {
  const coach::Reason& reason = *error.verdict->reason;
  markSquares(board, reason.marks - SquareSet{error.move}, Mark::Kind::Note, text("review.mark.reason"));
  board.marks.push_back({error.move, Mark::Kind::Bad, "", text("review.mark.played")});
  if (!withLines) return;
  const Square best = reason.better.front();
  const bool numbered = std::ranges::find(reason.played, best) != reason.played.end();
  board.marks.push_back({best, numbered ? Mark::Kind::Good : Mark::Kind::Best, "", text("square.best")});
  markReplies(board, error.position, reason.played, 1, text);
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
