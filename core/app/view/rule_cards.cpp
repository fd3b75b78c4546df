#include "app/view/rule_cards.hpp"

#include "notation/board_string.hpp"

namespace reversi {
namespace {

Position pictured(std::string_view board) { return readBoardString(board).value_or(Position()); }

std::vector<RuleCard> standardCards() {
  GameTree capture(pictured("------ ------ -OOOX- --OX-- ---O-- ------ X"));
  const Square move(0, 2);
  const NodeId captured = capture.play(GameTree::kRoot, move).value_or(GameTree::kRoot);
  BoardView before = viewBoard(capture.start(), false);
  before.marks = {{move, Mark::Kind::Best}};
  return {{"help.trapTitle", "help.trap", "help.trapPicture", before},
          {"help.flipTitle", "help.flip", "help.flipPicture", viewBoard(capture, captured, false)},
          {"help.passTitle", "help.pass", "help.passPicture",
           viewBoard(pictured("OOOX-- OOX--- OX---- X----- ------ ------ X"), true)},
          {"help.winTitle", "help.win", "help.winPicture",
           viewBoard(pictured("XXXXXX XXOOOX XOXOOX XOXXOX XXOOXO XOOOOO X"), false)}};
}

}  // namespace

RuleCard variantCard(Variant variant) {
  if (variant == Variant::Anti) {
    const Position end = pictured("anti OOOOOOOO OOOOOOOO OOXXXOOO OOXXXXOO OOXXXXOO OOOXXXOO OOOOOOOO OOOOOOOO X");
    return {"variant.anti.title", "variant.anti.rule", "variant.anti.picture", viewBoard(end, false)};
  }
  BoardView start = viewBoard(Position::start(Rules::octagon()), false);
  for (const Square corner : Rules::octagon().corners()) start.marks.push_back({corner, Mark::Kind::Best});
  return {"variant.octagon.title", "variant.octagon.rule", "variant.octagon.picture", start};
}

std::vector<RuleCard> ruleCards(Variant variant) {
  std::vector<RuleCard> cards = standardCards();
  // The last says who wins.
  if (Rules::of(variant).fewerDiscsWin()) cards.pop_back();
  if (variant != Variant::Standard) cards.insert(cards.begin(), variantCard(variant));
  return cards;
}

}  // namespace reversi
