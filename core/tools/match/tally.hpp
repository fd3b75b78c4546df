#pragma once

#include <array>
#include <utility>

namespace reversi {

/// The results of a match, for its first program. The two games of an opening are not independent, so the statistics
/// take each pair as one observation.
class Tally {
 public:
  /// The first program's final margins in the two games of an opening.
  void addPair(int first, int second);

  int games() const { return wins_ + draws_ + losses_; }
  int wins() const { return wins_; }
  int draws() const { return draws_; }
  int losses() const { return losses_; }
  double meanMargin() const { return static_cast<double>(discs_) / games(); }

  /// From 0 to 1, with a draw as half.
  double score() const;
  /// The score's 95% interval.
  std::pair<double, double> interval() const;
  /// How much likelier it is that the first program is stronger by `elo1` than by `elo0`, as a natural logarithm.
  double logLikelihoodRatio(double elo0, double elo1) const;

 private:
  double pairVariance() const;

  /// By the half points scored.
  std::array<int, 5> pairs_{};
  int wins_ = 0;
  int draws_ = 0;
  int losses_ = 0;
  long long discs_ = 0;
};

/// Infinite for a score of 0 or 1.
double eloOf(double score);

}  // namespace reversi
