#include "store/stored_game.hpp"

#include <fstream>
#include <functional>
#include <sstream>

#include "notation/move_text.hpp"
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
  const int choice = random.below(8);
  if (choice > 5) {
    (choice == 6 ? game.event : game.tags) = std::string(random.below(3), 'a');
  } else if (choice == 0) {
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

Game onlyGameIn(const StoredGame& stored) {
  REQUIRE(stored.heads().size() == 1);
  return stored.gameAt(*stored.heads().front());
}

/// As it is read back after the change.
StoredGame changed(StoredGame stored, const std::function<void(Game&)>& change) {
  const Game before = onlyGameIn(stored);
  Game after = before;
  change(after);
  stored.record(before, after);
  return readStoredGame(writeStoredGame(stored)).value();
}

void playOn(Game& game, std::string_view square) { game.endAt(game.tree.play(game.end, squareAt(square)).value()); }

/// Copies of one game, f5d6 with Black's name and a date, as the library of release 2aae868 changed and wrote them.
std::string secondVersionText(std::string_view copy) {
  const std::ifstream file(sourcePath("tests/fixtures/stored-game-v2.json"));
  return Json::parse((std::ostringstream() << file.rdbuf()).str())[copy].string().value();
}

StoredGame secondVersion(std::string_view copy) { return readStoredGame(secondVersionText(copy)).value(); }

TEST_CASE("edits of different details all live, whatever else is done to a copy") {
  const StoredGame base = secondVersion("untouched");
  const StoredGame withEvent = changed(base, [](Game& game) { game.event = "Cup"; });
  const StoredGame nameless = changed(base, [](Game& game) { game.names = {"", "Bo"}; });
  const StoredGame helped = changed(base, [](Game& game) { game.help.hints = 1; });
  const StoredGame takenBack = changed(helped, [](Game& game) {
    game.endAt(game.nodeAt(1));
    playOn(game, "f6");
  });
  const Game game = onlyGameIn(merged(merged(withEvent, takenBack), nameless));
  CHECK(game.event == "Cup");
  CHECK(game.names == ByColor<std::string>{"", "Bo"});
  CHECK(game.date == "2026-01-01");
  CHECK(writeMoves(game.moves()) == "f5f6");
  CHECK(onlyGameIn(merged(nameless, helped)).help.hints == 1);

  const StoredGame shortened = changed(withEvent, [](Game& edited) { edited.event = "C"; });
  CHECK(onlyGameIn(merged(withEvent, shortened)).event == "C");
  CHECK(summariesOf(shortened).at(0).event == "C");
}

TEST_CASE("copies of version 2 open whole, and merge with each other and with later ones") {
  const Game tagged = onlyGameIn(secondVersion("withTags"));
  CHECK(tagged.names.black == "Ada Example");
  CHECK(tagged.tags == "#club");
  CHECK(tagged.last().comment == "The usual start.");

  const StoredGame all =
      merged(merged(secondVersion("withEvent"), secondVersion("withTags")), secondVersion("playedOn"));
  CHECK(onlyGameIn(all).event == "Example Cup");
  CHECK(onlyGameIn(all).tags == "#club");
  CHECK(writeMoves(onlyGameIn(all).moves()) == "f5d6c3d3");

  const StoredGame edited = changed(secondVersion("withEvent"), [](Game& game) {
    game.event = "";
    game.names.black = "Ada";
  });
  CHECK(onlyGameIn(merged(edited, all)).event.empty());
  CHECK(onlyGameIn(merged(edited, all)).names.black == "Ada");
  CHECK(onlyGameIn(merged(edited, all)).tags == "#club");

  const std::vector<GameSummary> two = summariesOf(secondVersion("twoGames"));
  REQUIRE(two.size() == 2);
  CHECK(two[0].event.empty());
  CHECK(two[1].event == "Example Cup");
}

TEST_CASE("fields that only a later release knows outlast playing on, editing and merging") {
  const StoredGame later = readStoredGame(R"({"version":3,"id":"club1","start":8,"keptAt":0,"place":0,"club":{"a":1},)"
                                          R"("games":[["f5d6",9,{"origin":"played","handicap":2}]],)"
                                          R"("edits":[["eventRound:",10,4]]})")
                               .value();
  const StoredGame edited = changed(later, [](Game& game) {
    playOn(game, "c3");
    game.event = "Cup";
  });
  const std::string text = writeStoredGame(merged(secondVersion("untouched"), edited));
  for (const char* field : {R"("club":{"a":1})", R"("handicap":2)", R"(["eventRound:",10,4])"})
    CHECK(text.contains(field));
}

TEST_CASE("a deleted game keeps nothing that was typed") {
  StoredGame stored = changed(secondVersion("withTags"), [](Game& game) { game.names.white = "Bo"; });
  stored.erase("f5d6");
  CHECK(writeStoredGame(stored).ends_with(R"("place":0,"games":[["f5d6",1000000,null]]})"));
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
