#include "tools/match/tally.hpp"

#include <cmath>

namespace reversi {
namespace {

constexpr double kZ = 1.96;

double scoreOf(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

}  // namespace

double eloOf(double score) { return 400 * (std::log10(score) - std::log10(1 - score)); }

void Tally::addPair(int first, int second) {
  int halfPoints = 0;
  for (const int margin : {first, second}) {
    ++(margin > 0 ? wins_ : margin < 0 ? losses_ : draws_);
    halfPoints += margin > 0 ? 2 : margin < 0 ? 0 : 1;
    discs_ += margin;
  }
  ++pairs_[halfPoints];
}

double Tally::score() const { return (wins_ + draws_ / 2.0) / games(); }

/// An imagined lost pair and won pair, of half weight each, keep a short or one-sided match from claiming certainty.
double Tally::pairVariance() const {
  double total = 0;
  for (int halfPoints = 0; halfPoints <= 4; ++halfPoints) {
    total += (pairs_[halfPoints] + (halfPoints % 4 == 0 ? 0.5 : 0)) * std::pow(halfPoints / 4.0 - score(), 2);
  }
  return total / (games() / 2.0 + 1);
}

/// Wilson's interval, for as many independent games as would give the pairs' variance.
std::pair<double, double> Tally::interval() const {
  const double mean = score();
  const double pairs = games() / 2.0;
  const double trials = mean > 0 && mean < 1 ? pairs * mean * (1 - mean) / pairVariance() : pairs;
  const double pull = kZ * kZ / trials;
  const double reach = std::sqrt(pull * mean * (1 - mean) + pull * pull / 4);
  return {std::fmax((mean + pull / 2 - reach) / (1 + pull), 0), std::fmin((mean + pull / 2 + reach) / (1 + pull), 1)};
}

double Tally::logLikelihoodRatio(double elo0, double elo1) const {
  const double low = scoreOf(elo0);
  const double high = scoreOf(elo1);
  return games() / 2.0 * (high - low) * (2 * score() - low - high) / (2 * pairVariance());
}

}  // namespace reversi
