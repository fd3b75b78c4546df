#include "coach/explain/claims.hpp"

#include <algorithm>

#include "coach/explain/payoff.hpp"

namespace reversi::coach {
namespace {

/// What an idea loses in weight for each move that it lies ahead.
constexpr double kWeightPerMove = 0.9;
/// And besides, when it is neither the move itself nor the reply: such an idea is seldom the main cause.
constexpr double kWeightOfWaiting = 3.5;

Message joined(Message first, Message second) {
  return Message("coach.why.both").with("first", std::move(first)).with("second", std::move(second));
}

struct Sighting {
  int index;
  Claim claim;
};

std::optional<Sighting> firstSighting(IdeaFinder find, const PlayedLine& line, Color side, int horizon) {
  for (int index = 0; index < std::min(line.length(), horizon); ++index) {
    if (line.mover(index) != side) continue;
    if (auto claim = find(line, index)) return Sighting{index, std::move(*claim)};
  }
  return std::nullopt;
}

/// The idea as `side` has it in `line`, unless the other line has it too, on the same square and about as soon.
std::optional<Sighting> sightingOnlyIn(IdeaFinder find, const PlayedLine& line, const PlayedLine& other, Color side,
                                       int horizon) {
  auto found = firstSighting(find, line, side, horizon);
  if (!found) return std::nullopt;
  const auto there = other.plays(side, line.move(found->index));
  // These turn on fine points, so the same move in the other line is taken for the same idea.
  const Theme theme = found->claim.theme;
  const bool isOrderFree = theme == Theme::Diagonal || theme == Theme::Sacrifice || theme == Theme::Tempo;
  if (there && (isOrderFree || find(other, *there))) return std::nullopt;
  if (firstSighting(find, other, side, found->index + 1)) return std::nullopt;
  found->claim.weight -= kWeightPerMove * found->index + (found->index > 1 ? kWeightOfWaiting : 0);
  found->claim.moves = std::max(found->claim.moves, found->index + 1);
  return found;
}

}  // namespace

PlayedLine::PlayedLine(const Position& position, const Line& line)
    : moves_(line.moves), positions_(positionsAlong(position, line.moves)) {}

std::vector<Square> PlayedLine::first(int moves) const {
  return {moves_.begin(), moves_.begin() + std::min(moves, length())};
}

std::optional<int> PlayedLine::fills(SquareSet squares) const {
  for (int index = 0; index < length(); ++index) {
    squares.erase(moves_[index]);
    if (squares.empty()) return index;
  }
  return std::nullopt;
}

std::optional<int> PlayedLine::plays(Color side, Square square) const {
  const auto index = fills({square});
  return index && mover(*index) == side ? index : std::nullopt;
}

std::optional<Square> PlayedLine::reply() const {
  return length() > 1 && mover(1) != mover(0) ? std::optional(move(1)) : std::nullopt;
}

Comparison::Comparison(const Position& from, const Analysis& analysis)
    : position(from),
      player(from.toMove()),
      opponent(opposite(player)),
      played(from, analysis.played),
      better(from, analysis.best),
      payoff(payoffOf(played, better)) {}

Message Comparison::say(const char* key) const {
  return Message(key)
      .with("move", played.move(0).name())
      .with("best", better.move(0).name())
      .with("player", nameOf(player))
      .with("players", possessiveOf(player))
      .with("opponent", nameOf(opponent));
}

Message Comparison::withRemedy(Message fault, std::optional<Square> punishment) const {
  const Square best = better.move(0);
  const SquareSet replies = movesOf(better.after(1), opponent);
  Message remedy = say("coach.remedy.avoids");
  if (punishment == best) {
    remedy = say("coach.remedy.first");
  } else if (corners(position.size()).contains(best)) {
    remedy = say("coach.remedy.corner");
  } else if (punishment && punishment == played.reply() && !replies.contains(*punishment)) {
    remedy = say("coach.remedy.keepsOut").with("square", punishment->name());
  } else if ((replies - movesOf(position, opponent)).empty()) {
    remedy = say("coach.remedy.opensNothing");
  } else if ((better.flips(0) & frontierDiscs(better.after(1))).empty()) {
    remedy = say("coach.remedy.quiet");
  }
  return joined(std::move(fault), std::move(remedy));
}

Message Comparison::withLapse(Message chance) const {
  return joined(std::move(chance), say(played.reply() == better.move(0) ? "coach.lapse.taken" : "coach.lapse.misses"));
}

void Comparison::offerIdea(IdeaFinder find, int horizon) {
  if (auto found = sightingOnlyIn(find, played, better, opponent, horizon)) {
    const Square square = played.move(found->index);
    Message fault = say(found->index == 1 ? "coach.why.allows" : "coach.why.allowsLater")
                        .with("square", square.name())
                        .with("idea", found->claim.sentence);
    found->claim.sentence = withRemedy(std::move(fault), square);
    offerAllowed(std::move(found->claim));
  }
  auto found = sightingOnlyIn(find, better, played, player, horizon);
  // It would puzzle a player to be told of missing the very move that they made.
  if (found && better.move(found->index) != played.move(0)) {
    found->claim.sentence = withLapse(say(found->index == 0 ? "coach.why.is" : "coach.why.prepares")
                                          .with("square", better.move(found->index).name())
                                          .with("idea", found->claim.sentence));
    offerMissed(std::move(found->claim));
  }
}

void Comparison::offer(Claim claim, bool missed) {
  if (payoff < leastPayoff(claim.theme)) return;
  const auto lighter = std::ranges::find_if(weights_, [&](double weight) { return weight < claim.weight; });
  reasons_.insert(reasons_.begin() + (lighter - weights_.begin()),
                  {.theme = claim.theme,
                   .missed = missed,
                   .sentence = std::move(claim.sentence),
                   .marks = claim.marks,
                   .played = played.first(missed ? claim.otherMoves : claim.moves),
                   .better = better.first(missed ? claim.moves : claim.otherMoves)});
  weights_.insert(lighter, claim.weight);
}

Message nameOf(Color side) { return Message(side == Color::Black ? "color.black" : "color.white"); }

Message possessiveOf(Color side) { return Message(side == Color::Black ? "coach.side.blacks" : "coach.side.whites"); }

Message phrase(const char* key, Color side) {
  return Message(key)
      .with("side", nameOf(side))
      .with("victim", nameOf(opposite(side)))
      .with("victims", possessiveOf(opposite(side)));
}

Message listOf(SquareSet squares) {
  const Square first = *squares.begin();
  squares.erase(first);
  if (squares.empty()) return Message("coach.list.last").with("first", first.name());
  return Message(squares.count() == 1 ? "coach.list.two" : "coach.list.more")
      .with("first", first.name())
      .with("rest", listOf(squares));
}

}  // namespace reversi::coach
