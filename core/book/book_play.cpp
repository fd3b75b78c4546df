#include "book/book_play.hpp"

#include <algorithm>
#include <array>

namespace reversi {
namespace {

struct OpeningHabit {
  /// It knows the book for so many moves of the game.
  int moves;
  /// In centidiscs: it never plays a move that the book values so far below the best.
  int tolerance;
};

constexpr Level kFirstBookLevel{4};
constexpr std::array<OpeningHabit, 7> kHabits{{{2, 675}, {4, 650}, {4, 625}, {6, 500}, {8, 400}, {10, 275}, {12, 175}}};

/// In centidiscs. Even the best players choose White's first move by taste.
constexpr int kLeastFirstTolerance = 300;

int movesMadeIn(const Position& position) { return position.count(Color::Black) + position.count(Color::White) - 4; }

const OpeningHabit& habitOf(Level level) { return kHabits.at(level.rank - kFirstBookLevel.rank); }

/// A bell curve, as people hardly tell good moves apart and shun poor ones. It is in integers, so that a seed gives
/// the same game on every platform.
int chanceOf(int centidiscsLost, int tolerance) {
  const int percentOfTolerance = std::min(100 * centidiscsLost / tolerance, 100);
  const int height = 100 - percentOfTolerance * percentOfTolerance / 100;
  return height * height;
}

}  // namespace

bool consultsBook(Level level, const Position& position) {
  if (level < kFirstBookLevel || position.rules() != Rules(OpeningBook::kBoardSize)) return false;
  return level == Level::max() || movesMadeIn(position) < habitOf(level).moves;
}

std::optional<Square> bookMove(const OpeningBook& book, Level level, const Position& position, Random& random) {
  if (!consultsBook(level, position)) return std::nullopt;
  const std::optional<Square> amongBest = book.choose(position, random);
  // Where the best move leaves the book, those that stay in it may all be poor.
  if (level == Level::max() || !amongBest) return amongBest;

  const std::vector<Line> lines = book.linesFrom(position);
  const int tolerance = std::max(habitOf(level).tolerance, movesMadeIn(position) == 1 ? kLeastFirstTolerance : 0);
  std::optional<Square> chosen;
  int total = 0;
  for (const Line& line : lines) {
    const int chance = chanceOf(lines.front().score.centidiscs - line.score.centidiscs, tolerance);
    total += chance;
    if (random.below(total) < chance) chosen = line.moves.front();
  }
  return chosen;
}

}  // namespace reversi
