#pragma once

#include <optional>
#include <vector>

#include "notation/saved_review.hpp"
#include "protocol/search.hpp"

// One question to the engine: how does this move compare with the best?
namespace reversi::coach {

/// A review searches the game in passes, each deeper than the last. Pass 0 is the quick one.
inline constexpr int kDefaultPasses = 3;
inline constexpr int kMostPasses = kMostReviewPasses;

/// The best move and the played one, valued at one depth and for the mover. Both lines are legal.
struct Analysis {
  Line best;
  /// The best line again where the best move was played, or none was.
  Line played;
  int depth = 0;

  bool exact() const { return best.score.exact && played.score.exact; }
  bool isShallowerThan(const Analysis& other) const {
    return exact() == other.exact() ? depth < other.depth : !exact();
  }
  bool operator==(const Analysis&) const = default;
};

/// Bounded by work and never by the clock, so that a review does not depend on the device.
Request analysisRequest(const Position& position, std::optional<Square> played, int pass = kDefaultPasses - 1);

/// Both moves again, deeper than that pass, which must be the default one or a later.
Request secondLookRequest(const Position& position, const Analysis& firstLook, int pass = kDefaultPasses - 1);

/// Nothing when the reply lacks one of the two lines, or does not fit the position.
std::optional<Analysis> analysisOf(const Position& position, std::optional<Square> played, const Reply& reply);

/// The position, then the one after each move, with forced passes made. It stops before a move that is not legal.
std::vector<Position> positionsAlong(const Position& position, const std::vector<Square>& moves);

/// Whether the line has a move, every move is legal, and the score is one that the board allows.
bool fits(const Line& line, const Position& position);

}  // namespace reversi::coach
