#pragma once

// How a side shares out the time on its clock. All times are in milliseconds.
namespace reversi {

/// So much time for so many moves.
struct Period {
  int milliseconds = 0;
  /// 0 stands for the rest of the game.
  int moves = 0;

  bool operator==(const Period&) const = default;
};

/// One side's clock.
struct TimeLeft {
  /// What remains of the main time, or of the period of overtime that is running.
  Period now;
  /// Added after each move.
  int increment = 0;
  /// Byo-yomi: it begins when the main time is out, and afresh whenever its moves are made. None has no moves.
  Period overtime;

  /// The clock after a move that took so long.
  TimeLeft afterMove(int milliseconds) const;

  bool operator==(const TimeLeft&) const = default;
};

/// The time limit for a move with so many empty squares. It is at least 1, and leaves some for sending the move.
int timeForMove(const TimeLeft& clock, int empties);

}  // namespace reversi
