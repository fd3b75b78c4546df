#include "app/view/rule_cards.hpp"

#include "notation/board_string.hpp"

namespace reversi {
namespace {

Position sixBySix(std::string_view board) { return readBoardString(board).value_or(Position()); }

}  // namespace

std::vector<RuleCard> ruleCards() {
  GameTree capture(sixBySix("------ ------ -OOOX- --OX-- ---O-- ------ X"));
  const Square move(0, 2);
  const NodeId captured = capture.play(GameTree::kRoot, move).value_or(GameTree::kRoot);
  BoardView before = viewBoard(capture.start(), false);
  before.marks = {{move, Mark::Kind::Best}};
  return {{"help.trapTitle", "help.trap", "help.trapPicture", before},
          {"help.flipTitle", "help.flip", "help.flipPicture", viewBoard(capture, captured, false)},
          {"help.passTitle", "help.pass", "help.passPicture",
           viewBoard(sixBySix("OOOX-- OOX--- OX---- X----- ------ ------ X"), true)},
          {"help.winTitle", "help.win", "help.winPicture",
           viewBoard(sixBySix("XXXXXX XXOOOX XOXOOX XOXXOX XXOOXO XOOOOO X"), false)}};
}

}  // namespace reversi
