#include <algorithm>

#include "coach/claims.hpp"
#include "coach/features.hpp"

namespace reversi::coach {
namespace {

/// A corner that changes hands later than this is too far off to learn from.
constexpr int kCornerHorizon = 10;

int cornerLead(const Position& position, Color side) {
  const SquareSet all = corners(position.size());
  return (position.discs(side) & all).count() - (position.discs(opposite(side)) & all).count();
}

/// The index of the move at which `side` takes the corner in one line, if it does not in the other, and that other
/// line is long enough to tell.
std::optional<int> takenOnlyIn(const PlayedLine& line, const PlayedLine& other, Square corner, Color side) {
  const auto index = line.fills({corner});
  if (!index || *index >= kCornerHorizon || line.mover(*index) != side || other.end().at(corner) == side)
    return std::nullopt;
  return other.length() > *index || other.end().isOver() ? index : std::nullopt;
}

bool isOpenTo(const Position& position, Color side, Square corner) {
  return position.toMove() == side && position.legalMoves().contains(corner);
}

void offerLostCorner(Comparison& lines, Square corner) {
  const auto index = takenOnlyIn(lines.played, lines.better, corner, lines.opponent);
  if (!index) return;
  const auto offer = [&](double weight, Theme theme, const char* key) {
    lines.offer({weight, theme, lines.say(key).with("corner", corner.name()), {corner}, *index + 1});
  };
  if (*index == 1 && !isOpenTo(lines.better.after(1), lines.opponent, corner)) {
    offer(14, Theme::Corner, "coach.why.givesCorner");
  } else if (emptyCornerBeside(lines.position, lines.played.move(0)) == corner) {
    offer(12, Theme::BesideCorner, "coach.why.besideLostCorner");
  } else {
    offer(10 - 0.6 * *index, Theme::Corner, "coach.why.losesCorner");
  }
}

void offerMissedCorner(Comparison& lines, Square corner) {
  const auto index = takenOnlyIn(lines.better, lines.played, corner, lines.player);
  if (!index) return;
  const char* key = *index == 0 ? "coach.why.missesCorner" : "coach.why.missesCornerLater";
  const double weight = *index == 0 ? 11 : 9 - 0.6 * *index;
  lines.offer({weight, Theme::Corner, lines.say(key).with("corner", corner.name()), {corner}, 1, *index + 1});
}

void offerRiskySquare(Comparison& lines) {
  const Square move = lines.played.move(0);
  const auto corner = emptyCornerBeside(lines.position, move);
  if (!corner || lines.played.end().at(*corner) == lines.player) return;
  // The warning would mislead where the better move runs the same risk, or the corner goes either way.
  if (emptyCornerBeside(lines.position, lines.better.move(0)) || lines.better.end().at(*corner) == lines.opponent)
    return;
  const bool diagonal = move.column() != corner->column() && move.row() != corner->row();
  const char* key = diagonal ? "coach.why.diagonalToCorner" : "coach.why.besideCorner";
  lines.offer({diagonal ? 9.0 : 3.5, Theme::BesideCorner, lines.say(key).with("corner", corner->name()), {*corner}});
}

}  // namespace

void offerCornerClaims(Comparison& lines) {
  offerRiskySquare(lines);
  // One corner traded for another explains nothing.
  if (cornerLead(lines.played.end(), lines.player) >= cornerLead(lines.better.end(), lines.player)) return;
  for (const Square corner : corners(lines.position.size()) & lines.position.empties()) {
    offerLostCorner(lines, corner);
    offerMissedCorner(lines, corner);
  }
}

}  // namespace reversi::coach
