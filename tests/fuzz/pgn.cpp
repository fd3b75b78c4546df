#include "records.hpp"

FUZZ(bytes) { reversi::checkAfter("[Event \"?\"]\n", bytes); }
