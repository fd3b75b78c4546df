#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/position.hpp"
#include "tools/match/gtp_program.hpp"

namespace reversi {

struct Forfeit {
  Color side;
  std::string reason;
};

struct GameRecord {
  /// The opening's too. Passes are left out.
  std::vector<Square> moves;
  /// Black's. A forfeit loses every square.
  int margin = 0;
  std::optional<Forfeit> forfeit;
  ByColor<double> thinkingSeconds;
  ByColor<double> slowestMove;
};

/// Plays one game from the opening, and checks every move.
GameRecord refereeGame(const ByColor<GtpProgram*>& players, Rules rules, const std::vector<Square>& opening);

}  // namespace reversi
