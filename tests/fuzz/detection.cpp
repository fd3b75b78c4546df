#include "records.hpp"

FUZZ(bytes) { reversi::checkImport({std::string(bytes)}); }
