#pragma once

#include <fstream>
#include <sstream>
#include <string>

#include "support/support.hpp"
#include "tools/coach/analyst.hpp"

namespace reversi::coach {

/// Shared, so that weights are loaded once.
inline Analyst& analyst() {
  static Analyst shared;
  return shared;
}

inline std::string fileBytes(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace reversi::coach
