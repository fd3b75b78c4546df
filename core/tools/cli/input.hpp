#pragma once

#include <string>

#include "tools/cli/command.hpp"

namespace reversi {

/// The bytes of a file, or of standard input for "-". Throws CommandError with the cause, and at once past the limit.
std::string readInput(const std::string& path, Console& console, std::size_t mostBytes = std::size_t{256} << 20);

}  // namespace reversi
