#pragma once

#include <optional>
#include <string>
#include <string_view>

// The decimal numbers of the engine's protocols.
namespace reversi {

/// Reads seconds, such as "90" or "1.25", as milliseconds. A time too long to hold gives the longest that fits.
std::optional<int> parseSeconds(std::string_view text);

/// "1.25" for 1250 milliseconds.
std::string secondsText(int milliseconds);

/// "-3.50" for -350.
std::string discsText(int centidiscs);

}  // namespace reversi
