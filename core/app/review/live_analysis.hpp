#pragma once

#include <optional>
#include <vector>

#include "app/context.hpp"
#include "coach/review/report.hpp"

namespace reversi {

/// Judges and explains the move that was just tried, and values the moves that can follow: quickly, then as deeply as a
/// review.
class LiveAnalysis {
 public:
  struct Question {
    /// The position whose moves are to be valued.
    std::optional<Position> position;
    /// The move to judge, with the position that it was played from.
    std::optional<std::pair<Position, Square>> tried;

    bool operator==(const Question&) const = default;
  };

  explicit LiveAnalysis(Context& context) : context_(context) {}

  /// Asking the same again changes nothing. An empty question stops the searches.
  void ask(const Question& question);

  /// The best first. Where the book has a value, which is deeper, that stands.
  std::vector<Line> values() const;
  const std::optional<coach::MoveReport>& tried() const { return tried_; }

 private:
  void judgeMove(int pass);
  void explainMove(const coach::Analysis& analysis, int pass);
  /// An estimate faults the move, so the next search of it is a second look.
  bool isDoubted() const;
  void valueMoves(int pass);

  Context& context_;
  Question question_;
  std::vector<Line> values_;
  std::optional<coach::MoveReport> tried_;
  Ticket work_;
};

}  // namespace reversi
