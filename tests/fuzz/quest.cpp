#include "records.hpp"

FUZZ(bytes) { reversi::checkAfter(R"({"position":{"moves":[)", bytes); }
