#include "coach/review/story.hpp"
#include "coach/stored_text.hpp"
#include "fuzz.hpp"

using namespace reversi;
using namespace reversi::coach;

// A saved review is restored to the game that it names, so that its results reach the report.
FUZZ(bytes) {
  const Json saved = Json::parse(bytes);
  GameTree game(loadPosition(saved["start"]).value_or(Position()));
  NodeId end = GameTree::kRoot;
  for (const Square move : loadSquares(saved["moves"]).value_or(std::vector<Square>())) {
    end = game.play(end, move).value_or(end);
  }
  Review review(game, end);
  Review again = review;
  if (!review.restore(saved)) return require(review.turns() == again.turns(), "a refused review changes nothing");
  require(again.restore(review.save()) && again.turns() == review.turns(), "a review survives being saved");
  describeGame(reportOf(review));
  require(review.isFinished() != review.nextSearch().has_value(), "an unfinished review has a search to hand out");
}
