#pragma once

#include <algorithm>
#include <string>

#include "live/session.hpp"
#include "notation/move_text.hpp"
#include "store/game_fact.hpp"
#include "support/support.hpp"

namespace reversi::live {

inline const std::string kHost(32, 'a');
inline const std::string kGuest(32, 'b');
inline const std::string kStranger(32, '1');

inline Invitation invitationTo(const Terms& terms) { return {terms, "Ann", kHost, std::string(32, 'f')}; }

/// The moves and the ending of the round in play.
inline std::string lineOf(const Match& match) { return pathOf(match.round().game()); }

}  // namespace reversi::live
