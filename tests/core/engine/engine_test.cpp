#include <algorithm>
#include <set>

#include "support/support.hpp"
#include "tools/engine_support/local_engine.hpp"

using namespace reversi;

namespace {

LocalEngine& engine() {
  static LocalEngine shared({.tableBytes = 1 << 20});
  return shared;
}

/// A seeded position with a move to play.
Position positionWith(int size, int empties, Random& random) {
  while (true) {
    const GameTree game = randomGame(size, random, empties);
    if (!game[game.lineEnd()].position.isOver()) return game[game.lineEnd()].position;
  }
}

/// Minimax, or plain alpha-beta if it `prunes`.
int plainSolve(const Position& position, bool prunes, int alpha = -999, int beta = 999) {
  const SquareSet moves = position.legalMoves();
  if (moves.empty()) {
    return position.isOver() ? position.margin(position.toMove())
                             : -plainSolve(position.afterPass(), prunes, -beta, -alpha);
  }
  int best = -999;
  for (const Square move : moves) {
    best = std::max(best, -plainSolve(position.after(move), prunes, -beta, -std::max(alpha, best)));
    if (prunes && best >= beta) break;
  }
  return best;
}

Position endOf(Position position, const Line& line) {
  for (const Square move : line.moves) {
    REQUIRE_FALSE(position.whyIllegal(move));
    position = position.afterTurn(move);
  }
  return position;
}

void checkProved(const Position& position, const Line& line, int margin) {
  CHECK(line.score == Score{margin * Score::kPerDisc, true});
  const Position end = endOf(position, line);
  CHECK(end.isOver());
  CHECK(end.margin(position.toMove()) == margin);
}

Reply withoutTime(Reply reply) {
  reply.milliseconds = 0;
  return reply;
}

}  // namespace

TEST_CASE("a search for three lines finds the three best moves") {
  Random random(7);
  for (int round = 0; round < 30; ++round) {
    const Position position = positionWith(8, 10, random);
    std::vector<int> margins;
    for (const Square move : position.legalMoves()) margins.push_back(-plainSolve(position.after(move), true));
    std::ranges::sort(margins, std::greater());
    const Reply reply = engine().search({.position = position, .lineCount = 3});
    REQUIRE(reply.lines.size() == std::min<std::size_t>(3, margins.size()));
    for (std::size_t i = 0; i < reply.lines.size(); ++i) checkProved(position, reply.lines[i], margins[i]);
  }
}

TEST_CASE("a proof reports its progress only when asked, and that never goes back") {
  Random random(8);
  Request request{.position = positionWith(8, 20, random)};
  const auto progressOf = [&] {
    std::vector<int> percents;
    engine().search(request, {.onReply = [&](const Reply& reply) { percents.push_back(reply.percentProved); }});
    return percents;
  };
  CHECK(std::ranges::max(progressOf()) == 0);
  request.reportsProgress = true;
  const std::vector<int> percents = progressOf();
  CHECK(std::ranges::is_sorted(percents));
  CHECK(percents.back() > 50);
  CHECK(percents.back() < 100);
}

TEST_CASE("the solver equals plain minimax for every move, on every size") {
  Random random(1);
  for (const int size : kBoardSizes) {
    for (const int empties : {1, 2, 3, 4, 5, 6, 7, 7, 8, 10, 12}) {
      const Position position = positionWith(size, empties, random);
      CAPTURE(position);
      if (empties > 8) {
        checkProved(position, engine().search({.position = position}).lines.at(0), plainSolve(position, true));
        continue;
      }
      const Reply reply = engine().search({.task = Task::AllMoves, .position = position});
      REQUIRE(std::ssize(reply.lines) == position.legalMoves().count());
      for (const Line& line : reply.lines)
        checkProved(position, line, -plainSolve(position.after(line.moves[0]), false));
    }
  }
}

TEST_CASE("the solver agrees with the perfect 6x6 game, after its selective passes") {
  const Position position = positionAfter(kPerfectSix.substr(0, 28), 6);
  std::vector<Reply> replies;
  const Reply last = engine().search({.id = 9, .position = position},
                                     {.onReply = [&](const Reply& reply) { replies.push_back(reply); }});
  checkProved(position, last.lines.at(0), -4);
  REQUIRE(replies.size() > 3);
  CHECK(replies.back() == last);
  for (std::size_t i = 0; i < replies.size(); ++i) {
    CHECK(replies[i].id == 9);
    CHECK(replies[i].done == (i + 1 == replies.size()));
    CHECK(replies[i].lines.at(0).score.exact == (i + 2 >= replies.size()));
  }
}

TEST_CASE("a wipe-out is found and scored as the whole board") {
  const Position position = positionAfter(kWipeOut.substr(0, 16));
  const Line best = engine().search({.position = position, .limits = {.depth = 3}}).lines.at(0);
  CHECK(best.moves == std::vector{squareAt("c5")});
  CHECK(best.score.centidiscs == 6400);
}

TEST_CASE("pruning does not hide that a good-looking move loses every disc") {
  for (const auto& [moves, trap] : {std::pair{"d3e3f3c3c5g3b2a1", "c4"},
                                    {"c4c5c6e3f3b5a4d3c3", "f4"},
                                    {"c4c3c2c5c6b4a3e6f6f4d6", "f5"},
                                    {"d3c3f5d2c2b2b1e3e2f1e1c1a1d1g1c4b4", "f2"}}) {
    INFO(std::string(moves));
    const Position position = positionAfter(moves);
    for (const Limits& limits : {Limits{.depth = 6}, Limits{.depth = 13}, Limits{.nodes = 20'000}}) {
      const Reply reply = engine().search({.position = position, .limits = limits, .compare = squareAt(trap)});
      const Line& lost = reply.lines.at(1);
      CHECK(lost.moves.front() == squareAt(trap));
      CHECK(lost.score.centidiscs == -6400);
      CHECK(endOf(position, lost).discs(position.toMove()).empty());
    }
  }
}

TEST_CASE("a wipe-out nine plies away is found by a shallow search, and shown to its end") {
  const Position position = positionAfter("d3c3c4c5c6e6b3b7f7e7e8e3a8b2a1c7f2a7");
  for (const Limits& limits : {Limits{.depth = 4}, Limits{.depth = 13}, Limits{.nodes = 20'000}}) {
    const Reply reply = engine().search({.position = position, .limits = limits, .compare = squareAt("c8")});
    for (const Line& line : reply.lines) {
      CHECK(line.score.centidiscs == 6400);
      CHECK(endOf(position, line).discs(opposite(position.toMove())).empty());
    }
    const Square played = engine().play(position, Level::max(), limits, 1);
    CHECK(engine().search({.position = position.after(played), .limits = limits}).lines.at(0).score.centidiscs ==
          -6400);
  }
}

TEST_CASE("on every size, a search of one ply sees that a move loses every disc") {
  for (const int size : {8, 10, 12, 14, 16}) {
    CAPTURE(size);
    const auto centred = [size](Square square) {
      return Square(square.column() + size / 2 - 4, square.row() + size / 2 - 4);
    };
    Position position = Position::start(size);
    for (const char* move : {"e6", "f4", "e3", "f6", "g5", "d6", "e7"})
      position = position.after(centred(squareAt(move)));
    const Reply reply =
        engine().search({.position = position, .limits = {.depth = 1}, .compare = centred(squareAt("f5"))});
    CHECK(reply.lines.at(1).score.centidiscs == -size * size * Score::kPerDisc);
  }
}

TEST_CASE("every move gets a value and a line, best first, and symmetric moves get equal values") {
  Random random(2);
  for (const int size : kBoardSizes) {
    const Reply start =
        engine().search({.task = Task::AllMoves, .position = Position::start(size), .limits = {.depth = 5}});
    std::set<Square> moves;
    for (const Line& line : start.lines) {
      CHECK(line.score == start.lines[0].score);
      CHECK(endOf(Position::start(size), line).empties().count() == size * size - 9);
      moves.insert(line.moves[0]);
    }
    CHECK(moves.size() == 4);

    const Position position = positionWith(size, size * size / 2, random);
    const Reply reply = engine().search({.task = Task::AllMoves, .position = position, .limits = {.depth = 3}});
    CHECK(reply.depth == 3);
    CHECK(std::ssize(reply.lines) == position.legalMoves().count());
    CHECK(std::ranges::is_sorted(reply.lines, std::greater(), [](const Line& line) { return line.score.centidiscs; }));
    CHECK_FALSE(reply.lines[0].score.exact);
  }
}

TEST_CASE("a compared move is valued beside the best, and few empty squares override the depth") {
  Random random(3);
  const Position position = positionWith(8, 9, random);
  const int best = plainSolve(position, true);
  for (const Square move : position.legalMoves()) {
    const Reply reply =
        engine().search({.position = position, .limits = {.depth = 1, .solveEmpties = 9}, .compare = move});
    checkProved(position, reply.lines.front(), best);
    CHECK(reply.lines.back().moves[0] == move);
    checkProved(position, reply.lines.back(), -plainSolve(position.after(move), true));
  }
  for (const Square twin : Position().legalMoves()) {
    CHECK(engine().search({.limits = {.depth = 2}, .compare = twin}).lines.at(0).moves[0] == twin);
  }
}

TEST_CASE("limits end a search, which without a clock depends on the request alone") {
  Random random(4);
  const Request request{.position = positionWith(8, 40, random), .limits = {.nodes = 20000}};
  const Reply first = withoutTime(LocalEngine().search(request));
  CHECK(first.nodes >= 20000);
  CHECK(first.nodes < 21000);
  const Reply timed = engine().search({.position = request.position, .limits = {.milliseconds = 10}});
  CHECK_FALSE(timed.lines.at(0).score.exact);
  CHECK(withoutTime(engine().search(request)) == first);
  for (const Limits& none : {Limits{.depth = 0}, Limits{.nodes = 0}, Limits{.milliseconds = 0}}) {
    const Reply reply = engine().search({.position = request.position, .limits = none});
    CHECK(reply.nodes < 5000);
    CHECK_FALSE(request.position.whyIllegal(reply.lines.at(0).moves[0]));
  }
}

TEST_CASE("a request that cannot be served gets one reply, with the reason") {
  Engine bare;
  const auto errorOf = [&](const Request& request) {
    int replies = 0;
    const Reply reply = bare.search(request, {.onReply = [&](const Reply&) { ++replies; }});
    CHECK(replies == 1);
    CHECK(reply.done);
    return reply.error;
  };
  CHECK(errorOf({.position = positionAfter(kWipeOut)}) == "the game is over");
  CHECK(errorOf({.position = positionAfter(kBlackPasses).afterPass()}) == "the side to move must pass");
  CHECK(errorOf({.compare = squareAt("a1")}) == "a1 is not a legal move");
  CHECK(errorOf({.task = Task::Play, .level = {4}}) == "the weights for this board size are not loaded");
  CHECK(bare.search({.task = Task::Play, .level = {3}}).lines.size() == 1);
}

TEST_CASE("levels vary their games, repeat them by seed, and rank in order") {
  const auto play = [](ByColor<Level> levels, std::uint64_t seed) {
    Random random(seed);
    Position position;
    while (!position.isOver()) {
      position = position.afterTurn(engine().play(position, levels[position.toMove()], {}, random.next()));
    }
    return position;
  };
  CHECK(play({{2}, {5}}, 1) == play({{2}, {5}}, 1));
  CHECK(play({{2}, {5}}, 1) != play({{2}, {5}}, 2));
  for (const int weaker : {0, 2, 4}) {
    int lead = 0;
    for (int seed = 0; seed < 5; ++seed) lead += play({{weaker}, {weaker + 3}}, seed).margin(Color::White);
    CHECK(lead > 0);
  }
}

TEST_CASE("openings are legal, even and varied") {
  for (const int size : {6, 8, 16}) {
    std::set<std::vector<Square>> seen;
    for (std::uint32_t seed = 0; seed < 3; ++seed) {
      const Position start = Position::start(size);
      const Line opening = engine().search({.task = Task::Opening, .position = start, .seed = seed}).lines.at(0);
      const Reply check = engine().search({.position = endOf(start, opening), .limits = {.depth = 5}});
      CHECK(opening.moves.size() >= 6);
      CHECK(std::abs(check.lines[0].score.centidiscs) < 500);
      seen.insert(opening.moves);
    }
    CHECK(seen.size() == 3);
  }
}
