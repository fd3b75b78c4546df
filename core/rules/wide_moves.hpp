#pragma once

#include "rules/bits.hpp"

// Move generation on boards of sixteen cells to a row. The functions mean what they do in word_moves.hpp.
namespace reversi {

WideBits<4> lineEnds(const WideBits<4>& mover, const WideBits<4>& opponent);
WideBits<4> lineFlips(const WideBits<4>& mover, const WideBits<4>& opponent, int cell);

}  // namespace reversi
