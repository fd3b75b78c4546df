#include "store/stored_game.hpp"

#include "store/stored_format.hpp"
#include "store/summary.hpp"
#include "support/support.hpp"

namespace reversi {
namespace {

/// Plays, takes back, annotates or deletes, as a player might.
void editAtRandom(StoredGame& stored, Random& random) {
  const auto heads = stored.heads();
  if (heads.empty()) return;
  const Fact head = *heads[random.below(static_cast<int>(heads.size()))];
  if (random.below(12) == 0) return stored.erase(head.path);
  const Game before = stored.gameAt(head);
  Game game = before;
  const auto nodes = game.tree.nodes();
  const NodeId node = random.below(2) == 0 ? game.end : nodes[random.below(static_cast<int>(nodes.size()))];
  const int choice = random.below(6);
  if (choice == 0) {
    game.tree.setComment(node, std::to_string(random.below(100)));
  } else if (choice == 1 && !game.isPlayed(node)) {
    game.tree.remove(node);
  } else if (!game.tree[node].position.isOver()) {
    const NodeId next = game.tree.play(node, randomMove(game.tree[node].position, random)).value();
    if (choice > 2) game.endAt(next);
  }
  stored.record(before, game);
}

StoredGame merged(StoredGame first, const StoredGame& second) {
  first.merge(second);
  return first;
}

TEST_CASE("merging gives the same in any order and when repeated") {
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    Game game = Game::of(gameOf("f5d6"));
    game.id = "a";
    game.origin = Origin::Played;
    std::vector copies(3, StoredGame::arrivalOf(game, 0));
    for (int edits = 0; edits < 18; ++edits) {
      StoredGame& copy = copies[random.below(3)];
      random.below(6) == 0 ? copy.merge(StoredGame(copies[random.below(3)])) : editAtRandom(copy, random);
    }
    const StoredGame all = merged(merged(copies[0], copies[1]), copies[2]);
    CHECK(all == merged(copies[2], merged(copies[1], copies[0])));
    CHECK(all == merged(copies[0], merged(copies[2], copies[1])));
    CHECK(all == merged(all, copies[1]));
    CHECK(readStoredGame(writeStoredGame(all)) == all);
  }
}

TEST_CASE("stored games of every size come back as they were") {
  Random random(11);
  for (const int size : kBoardSizes) {
    Game game = Game::of(randomGame(size, random, 9));
    game.id = "a-1";
    game.origin = Origin::TakenUp;
    game.ending = game.endingAt(game.end).value_or(Ending{Ending::Reason::Time, Color::White});
    game.seats = {Seat::computer(Level::max()), Seat::elsewhere()};
    game.givenMoves = 3;
    game.moveTimes = {0, 1200};
    game.help = {1, 2, Level{3}};
    game.names = {"<b>]\\", "\"{white}"};
    game.date = "2020-02";
    game.event = "é";
    game.tree.setComment(game.nodeAt(2), "two\nlines");
    const StoredGame stored = readStoredGame(writeStoredGame(StoredGame::arrivalOf(game, 5, 6))).value();
    CHECK(stored.gameAt(*stored.heads().at(0)) == game);
    CHECK(readSummaries(game.id, writeSummaries(stored)).at(0).outcome == Outcome::White);
  }
}

TEST_CASE("d10 does not continue d1") {
  CHECK(continues("d1e2", "d1"));
  CHECK(continues("d1 white:time", "d1"));
  CHECK_FALSE(continues("d10", "d1"));
}

}  // namespace
}  // namespace reversi
