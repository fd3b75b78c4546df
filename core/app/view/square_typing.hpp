#pragma once

#include <optional>
#include <string>

#include "rules/square.hpp"

namespace reversi {

/// Builds a square from keys: a letter, then its row.
class SquareTyping {
 public:
  struct Result {
    bool consumed = false;
    std::optional<Square> square;
    /// False for "d1" on a board that also has d10: Enter or another digit settles it.
    bool complete = false;
  };

  Result press(std::string_view key, int size);

 private:
  std::string typed_;
};

}  // namespace reversi
