#include "notation/record.hpp"

#include <utility>
#include <vector>

namespace reversi {
namespace {

bool sameTrees(const GameTree& left, const GameTree& right) {
  std::vector<std::pair<NodeId, NodeId>> pending{{GameTree::kRoot, GameTree::kRoot}};
  while (!pending.empty()) {
    const GameTree::Node& a = left[pending.back().first];
    const GameTree::Node& b = right[pending.back().second];
    pending.pop_back();
    if (a.move != b.move || a.comment != b.comment || a.children.size() != b.children.size()) return false;
    for (std::size_t i = 0; i < a.children.size(); ++i) pending.emplace_back(a.children[i], b.children[i]);
  }
  return left.start() == right.start();
}

}  // namespace

std::optional<Ending> Record::endingAt(NodeId last) const {
  return ending && last == game.lineEnd() && !game[last].position.isOver() ? ending : std::nullopt;
}

std::optional<Color> Record::winner() const {
  if (lastPosition().isOver()) return lastPosition().leader();
  return ending ? ending->winner : std::nullopt;
}

bool Record::operator==(const Record& other) const {
  return players == other.players && date == other.date && event == other.event && ending == other.ending &&
         sameTrees(game, other.game);
}

bool ReadGame::hasLegalPart() const {
  const GameTree& game = record.game;
  return game.lineEnd() != GameTree::kRoot || game.start() != Position::start(game.size());
}

}  // namespace reversi
