#include "records.hpp"

FUZZ(bytes) { reversi::checkAfter("black,size,date,moves\nAnn,8,2024,f5d6\n", bytes); }
