#include "coach/training/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "text/json_reader.hpp"

namespace reversi::coach {
namespace {

/// Rating points to one unit of the logistic curve.
constexpr double kGlickoScale = 400 / std::numbers::ln10;
/// How fast the volatility may change.
constexpr double kTau = 0.5;

double squared(double value) { return value * value; }

/// The root of the method's equation for the logarithm of the squared volatility. It falls steadily, so halving finds
/// it.
double newVolatility(double volatility, double surprise, double spread) {
  const double before = std::log(squared(volatility));
  double low = before - 1;
  double high = before + 1;
  for (int halvings = 0; halvings < 30; ++halvings) {
    const double middle = (low + high) / 2;
    const double guess = std::exp(middle);
    const double pull = guess * (squared(surprise) - spread - guess) / (2 * squared(spread + guess));
    (pull > (middle - before) / squared(kTau) ? low : high) = middle;
  }
  return std::exp(low / 2);
}

}  // namespace

int Rating::shown() const { return static_cast<int>(std::lround(value)); }

Json Rating::save() const {
  return Json::object({{"value", value}, {"deviation", deviation}, {"volatility", volatility}});
}

std::optional<Rating> Rating::load(const Json& saved) {
  JsonReader read;
  const Rating rating{read.require(saved["value"].number()), read.require(saved["deviation"].number()),
                      read.require(saved["volatility"].number())};
  return read.failed() ? std::nullopt : std::optional(rating);
}

Rating ratingAfter(const Rating& rating, std::span<const Encounter> period) {
  double information = 0;
  double gain = 0;
  for (const auto& [opponent, score] : period) {
    const double weight = 1 / std::sqrt(1 + 3 * squared(opponent.deviation / kGlickoScale / std::numbers::pi));
    const double expected = 1 / (1 + std::exp(weight * (opponent.value - rating.value) / kGlickoScale));
    information += squared(weight) * expected * (1 - expected);
    gain += weight * (score - expected);
  }
  const double uncertainty = squared(rating.deviation / kGlickoScale);
  const double volatility = newVolatility(rating.volatility, gain / information, uncertainty + 1 / information);
  const double variance = 1 / (1 / (uncertainty + squared(volatility)) + information);
  return {rating.value + kGlickoScale * variance * gain,
          std::min(Rating().deviation, kGlickoScale * std::sqrt(variance)), volatility};
}

Rating ratingAfter(const Rating& rating, const Rating& opponent, double score) {
  const Encounter encounter{opponent, score};
  return ratingAfter(rating, {&encounter, 1});
}

}  // namespace reversi::coach
