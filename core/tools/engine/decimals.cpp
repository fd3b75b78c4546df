#include "tools/engine/decimals.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "text/strings.hpp"

namespace reversi {
namespace {

std::string hundredthsText(int hundredths) {
  const int size = std::abs(hundredths);
  return (hundredths < 0 ? "-" : "") + std::to_string(size / 100) + (size % 100 < 10 ? ".0" : ".") +
         std::to_string(size % 100);
}

}  // namespace

std::optional<int> parseSeconds(std::string_view text) {
  const auto parts = split(text, '.');
  const std::string_view fraction = parts.size() > 1 ? parts[1] : "";
  const std::string digits = std::string(parts[0]) + std::string(fraction);
  if (parts.size() > 2 || digits.empty() || !std::ranges::all_of(digits, isDigit)) return std::nullopt;
  std::int64_t milliseconds = 0;
  for (const char digit : (digits + "000").substr(0, parts[0].size() + 3)) {
    milliseconds = std::min<std::int64_t>(milliseconds * 10 + (digit - '0'), INT32_MAX);
  }
  return static_cast<int>(milliseconds);
}

std::string secondsText(int milliseconds) { return hundredthsText(milliseconds / 10); }

std::string discsText(int centidiscs) { return hundredthsText(centidiscs); }

}  // namespace reversi
