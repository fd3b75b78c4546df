#include "app/view/board_view.hpp"

namespace reversi {

BoardView viewBoard(const Position& position, bool playable) {
  BoardView view{.position = position};
  if (!playable) return view;
  for (const Square move : position.legalMoves()) view.moves.push_back({move, position.flips(move)});
  return view;
}

BoardView viewBoard(const GameTree& game, NodeId node, bool playable) {
  BoardView view = viewBoard(game[node].position, playable);
  if (node != GameTree::kRoot) view.lastMove = game[node].move;
  view.lastFlips = game.flipped(node);
  return view;
}

std::string signedDiscs(int discs) {
  if (discs == 0) return "0";
  return (discs > 0 ? "+" : "−") + std::to_string(std::abs(discs));
}

Message describeValue(Score score) {
  return Message(score.exact ? "square.exactValue" : "square.value").with("value", signedDiscs(score.roundedDiscs()));
}

std::string shortValue(Score score, const Catalogue& text) {
  const std::string value = signedDiscs(score.roundedDiscs());
  return score.exact ? value : text(Message("review.about").with("value", value));
}

Message describeLoss(Score loss) {
  return Message(loss.exact ? "review.lost" : "review.lostAbout").with("count", loss.roundedDiscs());
}

std::vector<Mark> valueMarks(const std::vector<Line>& lines, const Catalogue& text) {
  std::vector<Mark> marks;
  for (const Line& line : lines) {
    const bool best = line.score.centidiscs == lines.front().score.centidiscs;
    const std::string value = signedDiscs(line.score.roundedDiscs());
    std::vector spoken{text(describeValue(line.score))};
    if (best) spoken.push_back(text("square.best"));
    marks.push_back({line.moves.front(), best ? Mark::Kind::Best : Mark::Kind::Label, value, text.list(spoken)});
  }
  return marks;
}

}  // namespace reversi
