#include "records.hpp"

FUZZ(bytes) { reversi::checkAfter("(;GM[2]", bytes); }
