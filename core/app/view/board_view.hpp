#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/search.hpp"
#include "rules/game_tree.hpp"
#include "rules/symmetry.hpp"
#include "text/catalogue.hpp"

namespace reversi {

/// Something drawn on a square, and said with it.
struct Mark {
  enum class Kind {
    /// Bare text, such as a move's value.
    Label,
    /// A gold spot, with or without text: the best move.
    Best,
    /// Rings round a square.
    Good,
    Bad,
    Note,
    /// A gold line round all the squares of this kind, such as an edge.
    Area,
    /// A faint disc with a number: a move of a line to come.
    BlackStep,
    WhiteStep,
    /// Small signs on a disc.
    Stable,
    Frontier,
  };

  Square square;
  Kind kind = Kind::Label;
  std::string text;
  /// Added to the square's name for screen readers.
  std::string spoken;
};

/// All that the board draws. It holds the outcome of every legal move, so the drawing needs no rules.
struct BoardView {
  struct Move {
    Square square;
    SquareSet flips;
  };
  struct SpokenDrawing {
    Drawing drawing;
    /// Added to the names of its squares.
    std::string spoken;
  };

  Position position;
  /// Empty when the player may not move now.
  std::vector<Move> moves;
  bool showLegalMoves = true;
  /// A tap plays, so where squares are small it has to be confirmed.
  bool tapPlays = true;
  std::optional<Square> lastMove;
  SquareSet lastFlips;
  std::vector<Mark> marks;
  std::vector<SpokenDrawing> drawings;
  /// Turns the picture; squares keep their names.
  Symmetry orientation;
  /// Written across the board, for what must not be missed.
  std::string banner;
};

BoardView viewBoard(const Position& position, bool playable);
BoardView viewBoard(const GameTree& game, NodeId node, bool playable);

/// "+4", "−12" or "0".
std::string signedDiscs(int discs);

/// "exactly +4" or "about +4".
Message describeValue(Score score);
/// The same where there is little room: "+4" or "≈+4".
std::string shortValue(Score score, const Catalogue& text);
/// "lost 6 discs", or "lost about 6 discs".
Message describeLoss(Score loss);

/// A value on every line's first move, with the best in gold.
std::vector<Mark> valueMarks(const std::vector<Line>& lines, const Catalogue& text);

}  // namespace reversi
