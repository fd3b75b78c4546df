#include "coach/training/hint_region.hpp"

namespace reversi::coach {

SquareSet HintRegion::squares() const {
  SquareSet inside;
  for (int row = topLeft.row(); row <= bottomRight.row(); ++row) {
    for (int column = topLeft.column(); column <= bottomRight.column(); ++column) inside.insert({column, row});
  }
  return inside;
}

HintRegion HintRegion::quarterWith(Square square, int size) {
  const int half = size / 2;
  const Square first{square.column() / half * half, square.row() / half * half};
  return {first, {first.column() + half - 1, first.row() + half - 1}};
}

std::optional<HintRegion> HintRegion::narrowing(const Position& position, Square answer) {
  const int last = position.size() - 1;
  const HintRegion quarter = quarterWith(answer, position.size());
  const HintRegion across{{0, quarter.topLeft.row()}, {last, quarter.bottomRight.row()}};
  const HintRegion down{{quarter.topLeft.column(), 0}, {quarter.bottomRight.column(), last}};
  const SquareSet moves = position.legalMoves();
  for (const HintRegion& region : {quarter, across, down}) {
    const int left = (moves & region.squares()).count();
    if (left > 1 && left < moves.count()) return region;
  }
  return std::nullopt;
}

}  // namespace reversi::coach
