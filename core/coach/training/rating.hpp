#pragma once

#include <optional>
#include <span>

#include "text/json.hpp"

// Glicko-2, as Mark Glickman describes it in "Example of the Glicko-2 system".
namespace reversi::coach {

struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;

  int shown() const;
  Json save() const;
  static std::optional<Rating> load(const Json& saved);
  bool operator==(const Rating&) const = default;
};

struct Encounter {
  Rating opponent;
  /// 1 for a win, 0.5 for a draw, 0 for a loss.
  double score = 0;
};

/// After one rating period, which must hold an encounter.
Rating ratingAfter(const Rating& rating, std::span<const Encounter> period);
/// After a period of one encounter.
Rating ratingAfter(const Rating& rating, const Rating& opponent, double score);

}  // namespace reversi::coach
