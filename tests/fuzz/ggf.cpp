#include "records.hpp"

FUZZ(bytes) { reversi::checkAfter("(;GM[Othello]", bytes); }
