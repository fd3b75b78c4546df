#include <thread>

#include "engine/evaluation/weights.hpp"
#include "engine/search/root.hpp"
#include "engine/search/table.hpp"
#include "support/support.hpp"
#include "tools/engine_support/files.hpp"
#include "tools/engine_support/local_engine.hpp"

using namespace reversi;

namespace {

/// A position from a game between two middling levels, where no move wins at a glance.
Position playedPosition(int size, int empties, std::uint64_t seed) {
  LocalEngine player;
  Random random(seed);
  Position position = Position::start(size);
  while (position.empties().count() > empties) {
    REQUIRE_FALSE(position.isOver());
    position = position.afterTurn(player.play(position, {6}, {}, random.next()));
  }
  return position;
}

std::vector<Score> scoresOf(const Reply& reply) {
  std::vector<Score> scores;
  for (const Line& line : reply.lines) scores.push_back(line.score);
  return scores;
}

}  // namespace

TEST_SUITE_BEGIN("threads");

TEST_CASE("exact scores are the same on any number of threads") {
  for (const int size : {6, 8, 10}) {
    const Request request{.task = Task::AllMoves, .position = playedPosition(size, size == 10 ? 15 : 17, 1)};
    const std::vector<Score> alone = scoresOf(LocalEngine().search(request));
    CHECK(alone.front().exact);
    for (const int threads : {2, 5}) CHECK(scoresOf(LocalEngine({.threads = threads}).search(request)) == alone);
  }
}

TEST_CASE("without pruning, the midgame search finds the same value on several threads") {
  const Weights weights = readWeights(weightsFolder() / "8.bin", 8);
  for (const int seed : {1, 2}) {
    const Position position = playedPosition(8, 44, seed);
    const auto valueOn = [&](int threads) {
      Table table;
      table.startAfresh(1 << 20);
      const auto searcher = Searcher::make(8, &weights, table, std::make_shared<Team>(threads));
      RootSearch search(*searcher, position,
                        {.search = {.limits = {.depth = 8}, .pruning = Pruning::None, .parallel = true}});
      search.finish();
      return search.bestScore();
    };
    CHECK(valueOn(4) == valueOn(1));
  }
}

TEST_CASE("a team's helpers take moves from a split") {
  Team team(3);
  team.start({}, nullptr, true);
  std::atomic<int> arrived = 0;
  // No move can end until all three have begun, so each needs a thread of its own.
  const Split::Result best = team.thread(0).share(1, 3, 100, [&](int, int move) {
    for (++arrived; arrived < 3;) std::this_thread::yield();
    return Split::Result{move == 1 ? 50 : 10, move};
  });
  CHECK(best.value == 50);
  CHECK(best.move == 1);
}

TEST_CASE("levels and searches to a fixed depth repeat, whatever threads the engine has") {
  const Position position = playedPosition(8, 40, 3);
  Engine engine({.threads = 4});
  REQUIRE(engine.loadWeights(8, readFile(weightsFolder() / "8.bin")));
  engine.search({.position = position, .limits = {.depth = 12}, .parallel = true});
  for (const Request& request : {Request{.position = position, .limits = {.depth = 11}},
                                 Request{.task = Task::Play, .position = position, .level = {10}, .parallel = true}}) {
    const Reply alone = LocalEngine().search(request);
    const Reply reply = engine.search(request);
    CHECK(reply.lines == alone.lines);
    CHECK(reply.nodes == alone.nodes);
  }
}

TEST_CASE("a search stops on request with its best so far, and the next one profits from it") {
  const Position position = playedPosition(8, 44, 4);
  for (const int threads : {1, 3}) {
    LocalEngine engine({.threads = threads});
    constexpr int kDepth = 13;
    std::atomic<bool> stop = false;
    const auto stopAtDepth = [&](const Reply& reply) { stop = reply.depth >= kDepth; };
    // With no limit, this would search to the end of the game.
    const Reply stopped =
        engine.search({.position = position, .parallel = true}, {.onReply = stopAtDepth, .stop = &stop});
    CHECK(stopped.depth <= kDepth + 1);
    CHECK_FALSE(position.whyIllegal(stopped.lines.at(0).moves[0]));

    const Reply again =
        engine.search({.position = position, .parallel = true}, {.onReply = stopAtDepth, .stop = &stop});
    CHECK(again.depth >= kDepth);
    CHECK(again.nodes < stopped.nodes / 2);
  }
}

TEST_SUITE_END();
