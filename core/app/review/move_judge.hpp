#pragma once

#include <optional>

#include "app/context.hpp"
#include "coach/review/report.hpp"

namespace reversi {

/// Stopping a search may cost a worker's restart, so none begins while the player is stepping quickly.
inline constexpr Milliseconds kSteppingPause = 150;
/// The pass of a review with which the board's own searches begin.
inline constexpr int kFirstBoardPass = 1;

/// Grades and explains one move that is no part of a review: quickly, and then as deeply as a review would.
class MoveJudge {
 public:
  explicit MoveJudge(Context& context) : context_(context) {}
  MoveJudge(const MoveJudge&) = delete;
  MoveJudge& operator=(const MoveJudge&) = delete;

  /// The move must be legal. Asking the same again changes nothing.
  void judge(const Position& position, Square move);
  void stop();
  const std::optional<coach::MoveReport>& report() const { return report_; }

 private:
  void search(int pass);
  void explain(const coach::Analysis& analysis, int pass);
  /// An estimate faults the move, so the next search of it is a second look.
  bool isDoubted() const;

  Context& context_;
  std::optional<coach::MoveReport> report_;
  Ticket work_;
};

}  // namespace reversi
