#pragma once

#include "coach/review/review.hpp"

// A stand-in for the engine, so that the coach is tested by itself.
namespace reversi::coach {

/// Plain minimax to the end, for the side to move, which must have a move.
Line perfectLine(const Position& position, Square move);

/// Exact with at most six empty squares. Before that a move is worth the disc lead that it leaves, at the depth asked.
Reply plainReply(const Request& request);

/// Serves every request with `plainReply`, one at a time, and returns how many there were.
int runPlainly(Review& review);

Review reviewOf(const GameTree& game, int givenMoves = 0);

}  // namespace reversi::coach
