// Anti and Octagon against a plain grid, which shares no code with the rules.
#include <algorithm>

#include "rules/perft.hpp"
#include "support/support.hpp"
#include "tools/engine_support/local_engine.hpp"

using namespace reversi;

namespace {

/// The board as text in a rim of '#'. X is Black, O is White, and '.' is empty.
class PlainGrid {
 public:
  explicit PlainGrid(const std::string& variant) : isAnti_(variant == "anti") {
    const std::vector<std::string> anti{"........", "........", "........", "...OX...",
                                        "...XO...", "........", "........", "........"};
    const std::vector<std::string> octagon{"##......##", "#........#", "..........", "..........", "....OX....",
                                           "....XO....", "..........", "..........", "#........#", "##......##"};
    cells_.fill('#');
    for (int cell = kWidth + 1; const std::string& row : isAnti_ ? anti : octagon) {
      std::ranges::copy(row, cells_.begin() + cell);
      cell += kWidth;
    }
  }

  static std::string nameOf(int cell) {
    return static_cast<char>('a' + cell % kWidth - 1) + std::to_string(cell / kWidth);
  }
  int count(char content) const { return static_cast<int>(std::ranges::count(cells_, content)); }
  char turn() const { return turn_; }

  std::vector<int> moves() const {
    std::vector<int> legal;
    for (int cell = 0; cell < kWidth * kWidth; ++cell) {
      if (cells_[cell] == '.' && std::ranges::any_of(kSteps, [&](int step) { return trapped(cell, step) > 0; })) {
        legal.push_back(cell);
      }
    }
    return legal;
  }
  PlainGrid passed() const {
    PlainGrid next = *this;
    next.turn_ = waiting();
    return next;
  }
  PlainGrid after(int cell) const {
    PlainGrid next = passed();
    for (const int step : kSteps) {
      for (int distance = trapped(cell, step); distance >= 0; --distance) next.cells_[cell + distance * step] = turn_;
    }
    return next;
  }
  bool isOver() const { return moves().empty() && passed().moves().empty(); }

  /// For the side to move.
  int result() const {
    int lead = count(turn_) - count(waiting());
    if (lead != 0) lead += lead > 0 ? count('.') : -count('.');
    return isAnti_ ? -lead : lead;
  }
  std::uint64_t leaves(int depth) const {
    if (depth == 0 || isOver()) return 1;
    std::uint64_t sum = 0;
    for (const int move : moves()) sum += after(move).leaves(depth - 1);
    return sum > 0 ? sum : passed().leaves(depth - 1);
  }
  int minimax() const {
    const std::vector<int> legal = moves();
    if (legal.empty()) return isOver() ? result() : -passed().minimax();
    int best = -999;
    for (const int move : legal) best = std::max(best, -after(move).minimax());
    return best;
  }

 private:
  static constexpr int kWidth = 12;
  static constexpr std::array kSteps{-13, -12, -11, -1, 1, 11, 12, 13};

  char waiting() const { return turn_ == 'X' ? 'O' : 'X'; }
  int trapped(int cell, int step) const {
    int length = 0;
    while (cells_[cell + (length + 1) * step] == waiting()) ++length;
    return cells_[cell + (length + 1) * step] == turn_ ? length : 0;
  }

  std::array<char, std::size_t{kWidth} * kWidth> cells_{};
  char turn_ = 'X';
  bool isAnti_;
};

/// One random game on both boards, which must agree on the moves at every turn.
struct TwinGame {
  TwinGame(Rules rules, Random& random, int emptiesLeft) : grid(rules.name()), position(Position::start(rules)) {
    while (grid.count('.') > emptiesLeft && !grid.isOver()) {
      const std::vector<int> moves = grid.moves();
      SquareSet squares;
      for (const int move : moves) squares.insert(*Square::parse(PlainGrid::nameOf(move)));
      const bool agree = position.legalMoves() == squares && position.mustPass() == moves.empty() && !position.isOver();
      if (!agree) FAIL("the boards differ in ", position);
      const int move = moves.empty() ? 0 : moves[random.below(static_cast<int>(moves.size()))];
      grid = moves.empty() ? grid.passed() : grid.after(move);
      position = moves.empty() ? position.afterPass() : position.after(*Square::parse(PlainGrid::nameOf(move)));
    }
  }

  PlainGrid grid;
  Position position;
};

constexpr std::array kVariantRules{Rules::anti(), Rules::octagon()};

}  // namespace

TEST_CASE("the variants' leaf counts are those of a plain grid") {
  Random random(1);
  for (const Rules rules : kVariantRules) {
    CAPTURE(rules.name());
    const int depth = sampleSize(6, 8);
    CHECK(perft(Position::start(rules), depth) == PlainGrid(rules.name()).leaves(depth));
    // From the start it takes too long to reach the rim.
    for (const int empties : {50, 40, 30, 20, 10, 5}) {
      const TwinGame game(rules, random, empties);
      const int plies = empties > 10 ? sampleSize(3, 5) : 6;
      CHECK(perft(game.position, plies) == game.grid.leaves(plies));
    }
  }
}

TEST_CASE("seeded games of each variant end as on a plain grid") {
  for (const Rules rules : kVariantRules) {
    Random random(2);
    int earlyEnds = 0;
    for (int number = 0; number < 1000; ++number) {
      const auto [grid, end] = TwinGame(rules, random, 0);
      CAPTURE(end);
      const int forBlack = grid.turn() == 'X' ? grid.result() : -grid.result();
      REQUIRE(end.isOver());
      REQUIRE(end.count(Color::Black) == grid.count('X'));
      REQUIRE(end.count(Color::White) == grid.count('O'));
      REQUIRE(end.empties().count() == grid.count('.'));
      REQUIRE(end.margin(Color::Black) == forBlack);
      REQUIRE((end.leader() == Color::Black) == (forBlack > 0));
      REQUIRE((end.leader() == Color::White) == (forBlack < 0));
      earlyEnds += end.empties().empty() ? 0 : 1;
    }
    CHECK(earlyEnds > 0);
  }
}

TEST_CASE("solves of the variants equal plain minimax") {
  LocalEngine engine({.tableBytes = 1 << 20, .untrained = true});
  Random random(3);
  for (const Rules rules : kVariantRules) {
    for (int empties = 1; empties <= 10; ++empties) {
      for (int number = 0; number < (empties <= 7 ? sampleSize(30, 300) : sampleSize(2, 30)); ++number) {
        const auto [grid, position] = TwinGame(rules, random, empties);
        CAPTURE(position);
        const Line line = engine.searchAnyPosition({.position = position}).lines.front();
        REQUIRE(line.score == Score{grid.minimax() * Score::kPerDisc, true});
        Position end = position.mustPass() ? position.afterPass() : position;
        for (const Square move : line.moves) end = end.afterTurn(move);
        REQUIRE(end.isOver());
        REQUIRE(end.margin(position.toMove()) == line.score.roundedDiscs());
      }
    }
  }
}

TEST_CASE("a request keeps its variant on the way to the worker") {
  for (const Rules rules : kAllRules) {
    const Request request{.position = Position::start(rules)};
    CHECK(decodeRequest(encode(request)) == request);
  }
}
