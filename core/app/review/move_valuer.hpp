#pragma once

#include <optional>
#include <vector>

#include "app/context.hpp"

namespace reversi {

/// Values every move of the position on the board as deeply as a review would. On request it then goes on with the best
/// few, on all cores, or proves the best.
class MoveValuer {
 public:
  enum class LongSearch { None, Looking, Solving };

  /// So many of the best moves are followed by a long search.
  static constexpr int kFollowedLines = 3;
  /// With more empty squares than this, nobody would wait for a proof.
  static constexpr int kMostEmptiesToSolve = 32;

  explicit MoveValuer(Context& context) : context_(context) {}
  MoveValuer(const MoveValuer&) = delete;
  MoveValuer& operator=(const MoveValuer&) = delete;

  /// Asking the same again changes nothing, and no position stops the searches.
  void lookAt(const std::optional<Position>& position, bool goesOn);
  /// Takes up a long search that has run its time, with no limit.
  void goOn() { searchLong(LongSearch::Looking, std::nullopt); }
  void solve() { searchLong(LongSearch::Solving, std::nullopt); }
  void stopLongSearch();

  const std::optional<Position>& position() const { return position_; }
  /// The engine's own, the best first.
  const std::vector<Line>& lines() const { return lines_; }
  /// The same, but where the book has a value, that stands.
  std::vector<Line> linesWithBook() const;
  int depth() const { return depth_; }
  bool isSolved() const { return !lines_.empty() && lines_.front().score.exact; }
  LongSearch longSearch() const { return longSearchKind_; }
  int percentProved() const { return percentProved_; }

 private:
  void valueAll(int pass);
  void searchLong(LongSearch kind, std::optional<int> milliseconds);
  void absorb(const Reply& reply);

  Context& context_;
  std::optional<Position> position_;
  bool goesOn_ = false;
  std::vector<Line> lines_;
  int depth_ = 0;
  int percentProved_ = 0;
  LongSearch longSearchKind_ = LongSearch::None;
  /// Before `longSearch_`, which would otherwise start as this one is dropped.
  Ticket passes_;
  Ticket longSearch_;
};

}  // namespace reversi
