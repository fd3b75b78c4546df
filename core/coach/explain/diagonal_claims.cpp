// Holding a long diagonal, so that a corner cannot be taken, and cutting that hold.
#include "coach/explain/claims.hpp"

namespace reversi::coach {
namespace {

constexpr int kDiagonalHorizon = 4;

/// `side` is on the X-square of the empty corner, and every disc in the run behind it is its own too.
bool holdsDiagonal(const Position& position, const Lane& diagonal, Color side) {
  if (position.at(diagonal.corner) || position.at(diagonal.at(1)) != side) return false;
  return (diagonal.squares() & position.discs(opposite(side))).empty();
}

std::optional<Claim> findCut(const PlayedLine& line, int index) {
  const Color side = line.mover(index);
  const Position& after = line.after(index + 1);
  for (const Square corner : corners(line.size())) {
    const Lane diagonal = diagonalFrom(corner, line.size());
    const auto taken = line.plays(side, corner);
    if (!taken || *taken <= index || !holdsDiagonal(line.after(index), diagonal, opposite(side))) continue;
    const SquareSet cut = diagonal.squares() & after.discs(side);
    if (cut.empty() || !turnOf(after, side).flips(corner).contains(diagonal.at(1))) continue;
    return Claim{
        10.2, Theme::Diagonal,
        phrase("coach.idea.cutsDiagonal", side).with("disc", (*cut.begin()).name()).with("corner", corner.name()),
        diagonal.squares(), *taken <= index + 4 ? *taken + 1 : 0};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Claim> findHold(const PlayedLine& line, int index) {
  const Color side = line.mover(index);
  const Position& after = line.after(index + 1);
  for (const Square corner : corners(line.size())) {
    const Lane diagonal = diagonalFrom(corner, line.size());
    if (!holdsDiagonal(after, diagonal, side) || holdsDiagonal(line.after(index), diagonal, side)) continue;
    if (movesOf(after, opposite(side)).contains(corner)) continue;
    // A hold that is cut at once was worth nothing.
    const auto lost = line.plays(opposite(side), corner);
    if (lost && *lost <= index + 3) continue;
    return Claim{10.2, Theme::Diagonal, phrase("coach.idea.holdsDiagonal", side).with("corner", corner.name()),
                 diagonal.squares()};
  }
  return std::nullopt;
}

void offerDiagonalClaims(Comparison& lines) {
  lines.offerIdea(findHold, kDiagonalHorizon);
  lines.offerIdea(findCut, kDiagonalHorizon);
}

}  // namespace reversi::coach
