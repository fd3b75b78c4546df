#pragma once

#include <string>
#include <vector>

#include "rules/game_tree.hpp"

namespace reversi {

struct DiagramStyle {
  /// Each disc in the colour in which it was played, with its move's number: the customary picture of a whole game.
  /// Otherwise the position.
  bool wholeGame = false;
  /// In a position, the discs that were placed carry their move's number.
  bool numbered = false;
  /// Black and white only.
  bool forPrint = false;
  /// Lines of text under the board.
  std::vector<std::string> caption;
};

/// The line to `node`, as a picture that stands alone.
std::string writeSvgDiagram(const GameTree& tree, NodeId node, const DiagramStyle& style);

}  // namespace reversi
