#pragma once

#include <filesystem>
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include "engine/evaluation/weights.hpp"

// A yardstick is a file of exactly solved positions that nothing is fitted to. Labels that come from the engine's own
// searches share its faults, so only this can show them.
namespace reversi {

struct SolvedPosition {
  Position position;
  Square bestMove;
  /// The final margin of the side to move, with perfect play.
  int discs = 0;
};

/// A line of OBF, with its line end.
std::string yardstickLine(const SolvedPosition& solved);
/// Throws CommandError, naming the line that is not a solved position of this size.
std::vector<SolvedPosition> readYardstick(const std::filesystem::path& path, Rules rules);

/// Prints how far the values of several depths lie from the truth, by the number of empty squares.
void reportErrors(const Weights& weights, std::span<const SolvedPosition> yardstick, std::ostream& out);

}  // namespace reversi
