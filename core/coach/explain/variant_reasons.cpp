#include "coach/explain/variant_reasons.hpp"

#include <algorithm>

#include "notation/move_text.hpp"

namespace reversi::coach {
namespace {

constexpr std::size_t kVariantMovesQuoted = 4;
/// A corner explains nothing if the same side gets one within so many moves of the other line too.
constexpr std::size_t kSoonInVariant = 6;
/// In centidiscs: a smaller difference between two estimates is within the search's error.
constexpr int kLeastEstimatedLoss = 150;

Message sideInVariant(Color side) { return Message(side == Color::Black ? "color.black" : "color.white"); }

/// One of the two lines, played out.
class VariantLine {
 public:
  VariantLine(const Position& position, const Line& line)
      : line_(line), positions_(positionsAlong(position, line.moves)) {}

  std::vector<Square> first(std::size_t moves) const {
    std::vector<Square> beginning = line_.moves;
    beginning.resize(std::min(moves, beginning.size()));
    return beginning;
  }
  std::string quote() const { return writeMoves(first(kVariantMovesQuoted), " "); }
  std::string value() const {
    const int discs = line_.score.roundedDiscs();
    return (discs > 0 ? "+" : discs < 0 ? "−" : "") + std::to_string(std::abs(discs));
  }
  const Position& before(std::size_t index) const { return positions_[index]; }
  const Position& end() const { return positions_.back(); }

  /// The corner that the side takes with the move at this index, if it does.
  std::optional<Square> cornerAt(std::size_t index, Color side) const {
    if (index + 1 >= positions_.size() || before(index).toMove() != side) return std::nullopt;
    const Square move = line_.moves[index];
    return end().rules().corners().contains(move) ? std::optional(move) : std::nullopt;
  }
  bool soonGivesCorner(Color side) const {
    for (std::size_t index = 0; index < kSoonInVariant; ++index) {
      if (cornerAt(index, side)) return true;
    }
    return false;
  }

 private:
  const Line& line_;
  std::vector<Position> positions_;
};

struct CornerFact {
  const char* key;
  Square corner;
  /// It is about the better line.
  bool missed;
};

/// Where the fewer discs win, a corner is a burden, and the best that can be done with one is to force it on the other.
std::optional<CornerFact> findBurden(const VariantLine& played, const VariantLine& better, Color player) {
  const auto forcedAt = [](const VariantLine& line, std::size_t index, Color side) {
    const auto corner = line.cornerAt(index, side);
    return corner && line.before(index).legalMoves().count() == 1 ? corner : std::nullopt;
  };
  if (!better.soonGivesCorner(player)) {
    if (const auto corner = played.cornerAt(0, player)) return CornerFact{"variant.why.takesBurden", *corner, false};
    if (const auto corner = forcedAt(played, 2, player)) return CornerFact{"variant.why.mustTake", *corner, false};
  }
  const auto corner = forcedAt(better, 1, opposite(player));
  if (!corner || played.soonGivesCorner(opposite(player))) return std::nullopt;
  return CornerFact{"variant.why.forcesBurden", *corner, true};
}

std::optional<CornerFact> findPrize(const VariantLine& played, const VariantLine& better, Color player) {
  const auto lost = played.cornerAt(1, opposite(player));
  if (lost && !better.soonGivesCorner(opposite(player))) return CornerFact{"variant.why.givesCorner", *lost, false};
  const auto missed = better.cornerAt(0, player);
  if (missed && !played.soonGivesCorner(player)) return CornerFact{"variant.why.missesCorner", *missed, true};
  return std::nullopt;
}

}  // namespace

Reason reasonInVariant(const Position& position, const Analysis& analysis) {
  const VariantLine played(position, analysis.played);
  const VariantLine better(position, analysis.best);
  const Color player = position.toMove();
  const bool fewerWin = position.rules().fewerDiscsWin();
  const auto say = [&](const char* key) {
    return Message(key)
        .with("move", analysis.played.moves.front().name())
        .with("best", analysis.best.moves.front().name())
        .with("player", sideInVariant(player))
        .with("opponent", sideInVariant(opposite(player)))
        .with("line", better.quote())
        .with("value", better.value())
        .with("otherLine", played.quote())
        .with("otherValue", played.value());
  };
  Reason reason{
      .missed = true, .played = played.first(kVariantMovesQuoted), .better = better.first(kVariantMovesQuoted)};

  if (analysis.played.moves.front() == analysis.best.moves.front()) {
    reason.sentences = {say(analysis.exact() ? "variant.why.bestExact" : "variant.why.best")};
    return reason;
  }
  if (analysis.best.score.centidiscs - analysis.played.score.centidiscs < kLeastEstimatedLoss) {
    reason.sentences = {say("variant.why.close")};
    return reason;
  }
  if (const auto fact = fewerWin ? findBurden(played, better, player) : findPrize(played, better, player)) {
    reason.missed = fact->missed;
    reason.marks = {fact->corner};
    reason.sentences = {say(fact->key).with("corner", fact->corner.name())};
    if (!fact->missed) reason.fault = reason.sentences;
  }
  reason.sentences.push_back(say(analysis.exact() ? "variant.why.linesExact" : "variant.why.lines"));
  if (analysis.exact() && better.end().empties().empty() && played.end().empties().empty()) {
    reason.sentences.push_back(say(fewerWin ? "variant.why.countFewer" : "variant.why.count")
                                   .with("number", better.end().count(player))
                                   .with("other", played.end().count(player)));
  }
  return reason;
}

Message threatInVariant(const Position& position, Square move) {
  return Message("variant.why.threat")
      .with("player", sideInVariant(opposite(position.toMove())))
      .with("move", move.name());
}

}  // namespace reversi::coach
