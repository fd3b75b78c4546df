#pragma once

#include <optional>
#include <string>
#include <vector>

#include "profile/row.hpp"

// The releases before the profile kept documents in localStorage, and the same as parts of a backup. Here they become
// rows. Doing so twice changes nothing, and what has been changed since outranks them.
namespace reversi {

struct EarlierDocument {
  enum class State {
    Whole,
    Damaged,
    Newer,
    /// No release reads one by this name, such as those that were set aside.
    Unknown,
  };

  State state = State::Whole;
  /// All that could be read. Unless that is the whole, one more row keeps the text as it was found.
  std::vector<Row> rows;

  /// `name` is such as "ladder", "training" or "room.NAME".
  static EarlierDocument read(const std::string& name, const std::string& text);
};

/// For a "room.NAME" alone. The page needs its seats at once, and leaves the rest to the archive.
std::optional<Row> rowOfEarlierSeat(const Json& document);

}  // namespace reversi
