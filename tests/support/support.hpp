#pragma once

#include <doctest/doctest.h>

#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game_tree.hpp"
#include "rules/random.hpp"

namespace reversi {

/// Black must pass at the end of this game's moves, at 17-3.
inline constexpr std::string_view kBlackPasses = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
/// A perfect 6x6 game (Joel Feinstein, 1993), which ends 16-20.
inline constexpr std::string_view kPerfectSix = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1";
/// Black takes every disc in nine moves.
inline constexpr std::string_view kWipeOut = "e6f4e3f6g5d6e7f5c5";

// These stop the test on text that is not valid.
Square squareAt(std::string_view name);
Position positionOf(std::string_view boardString);
GameTree gameOf(std::string_view moves, Rules rules = kDefaultSize);
Position positionAfter(std::string_view moves, Rules rules = kDefaultSize);

/// Random moves until the game ends or only `empties` squares are left.
GameTree randomGame(Rules rules, Random& random, int empties = 0);

struct ProgramRun {
  int status;
  std::string out;
  std::string err;
};

/// Runs the reversi command in this process, with the subcommands that the test program links.
ProgramRun runReversi(std::vector<std::string> arguments, const std::string& input = "");

/// A path under the checkout.
std::string sourcePath(std::string_view path);

/// A path under REVERSI_REFERENCE_DATA. Mark tests that need it `* doctest::skip(!referenceData())`.
std::optional<std::string> referenceData(std::string_view path = "");

/// Whether this is `scripts/test --full`. Mark a test that only it runs `* doctest::skip(!fullRun())`.
bool fullRun();

/// How many seeds, games or positions a test takes.
inline int sampleSize(int usual, int full) { return fullRun() ? full : usual; }

std::ostream& operator<<(std::ostream& out, Square square);
std::ostream& operator<<(std::ostream& out, const Position& position);

}  // namespace reversi
