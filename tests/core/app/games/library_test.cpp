#include <algorithm>

#include "core/app/library_tab.hpp"
#include "notation/move_text.hpp"

namespace reversi {
namespace {

using Rows = std::vector<std::string>;

/// Every line of the tree, the main line first.
std::string linesOf(const GameTree& game, NodeId node = GameTree::kRoot) {
  if (game[node].children.empty()) return writeMoves(game.movesTo(node));
  std::string lines;
  for (const NodeId child : game[node].children) lines += (lines.empty() ? "" : " ") + linesOf(game, child);
  return lines;
}

NodeId addLine(KeptGame& kept, std::string_view moves) {
  const GameTree line = gameOf(moves);
  NodeId node = GameTree::kRoot;
  for (const Square move : line.movesTo(line.lineEnd())) node = kept.record.game.play(node, move).value();
  return node;
}

struct OneLibrary {
  FakeDatabase database;
  LibraryTab tab{database};
  Library& library = tab.library;

  std::string storedLines(const std::string& id) { return linesOf(LibraryTab(database).load(id).record.game); }
  void play(const Game& game) {
    library.keepPlayed(game);
    tab.settle();
  }
  void keep(KeptGame& game) {
    library.keep(game);
    tab.settle();
  }
};

TEST_CASE_FIXTURE(OneLibrary, "the database is left alone until the first move, and listed only in the Games tab") {
  play(playedGame("a", ""));
  CHECK(tab.effectTypes.empty());
  play(playedGame("a", "f5"));
  play(playedGame("a", "f5"));
  CHECK(tab.effectTypes == Rows{"readGames", "writeGames"});
  CHECK(LibraryTab(database).rows() == Rows{"You against Club, 4–1. Unfinished. 2026-01-01, 8×8"});
}

TEST_CASE("the application keeps the game in play") {
  FakeBrowser browser;
  FakeTab tab(browser);
  tab->play.place(squareAt("f5"));
  tab->play.resign();
  CHECK(tab.take("protectGames").size() == 1);
  tab.answer(tab.take("readGames").at(0), Json::array({Json()}));
  const auto line = tab.take("writeGames").at(0)["changes"].items().at(0)["game"].string().value();
  CHECK(StoredGame::read(line).value().kept.id == tab->play.game().id);
}

TEST_CASE_FIXTURE(OneLibrary, "playing on keeps the review and the variations, and drops only plain take-backs") {
  play(playedGame("a", "f5f4"));
  play(playedGame("a", "f5d6"));
  KeptGame game = tab.load("a");
  CHECK(linesOf(game.record.game) == "f5d6");
  addLine(game, "f5f6e6");
  game.review = Json::array({7});
  keep(game);
  play(playedGame("a", "f5d6c3"));
  CHECK(storedLines("a") == "f5d6c3 f5f6e6");
  CHECK(tab.load("a").review.dump() == "[7]");
}

TEST_CASE_FIXTURE(OneLibrary, "a copy that was studied while the game went on loses no move") {
  play(playedGame("a", "f5d6"));
  KeptGame game = tab.load("a");
  play(playedGame("a", "f5d6c3d3"));
  for (const char* line : {"f5f6", "f5f4"}) {
    addLine(game, line);
    keep(game);
  }
  CHECK(storedLines("a") == "f5d6c3d3 f5f6 f5f4");
}

TEST_CASE_FIXTURE(OneLibrary, "variations can be promoted and deleted") {
  KeptGame game{.record = {gameOf("f5d6")}};
  const NodeId side = addLine(game, "f5f6");
  keep(game);
  game.record.game.promote(side);
  keep(game);
  CHECK(storedLines(game.id) == "f5f6 f5d6");
  game.record.game.remove(side);
  keep(game);
  CHECK(storedLines(game.id) == "f5d6");
}

TEST_CASE_FIXTURE(OneLibrary, "two tabs that write one game at once both keep their work") {
  KeptGame first{.record = {gameOf("f5d6")}};
  keep(first);
  LibraryTab other(database);
  KeptGame second = other.load(first.id);
  addLine(first, "f5f6");
  addLine(second, "f5f4");
  library.keep(first);
  other.library.keep(second);
  tab.step();
  other.step();
  tab.settle();
  other.settle();
  CHECK(std::ranges::count(other.effectTypes, "writeGames") == 2);
  CHECK(storedLines(first.id) == "f5d6 f5f6 f5f4");
}

TEST_CASE_FIXTURE(OneLibrary, "a full quota is reported, and the next move tries again") {
  play(playedGame("a", "f5"));
  database.writeError = "QuotaExceededError";
  play(playedGame("a", "f5d6"));
  CHECK(tab.notices().contains("storage is full"));
  CHECK(storedLines("a") == "f5");
  database.writeError.clear();
  play(playedGame("a", "f5d6c3"));
  CHECK(storedLines("a") == "f5d6c3");
}

TEST_CASE_FIXTURE(OneLibrary, "a game from a newer version is listed and backed up, but never overwritten") {
  play(playedGame("a", "f5"));
  const std::string older = tab.backup();
  const std::string newer = R"({"version":2,"id":"a","moves":"unknown"})";
  database.entries["a"] = {newer, Json::array({2})};
  play(playedGame("a", "f5d6"));
  CHECK(tab.notices().contains("newer version"));
  KeptGame studied{.id = "a"};
  keep(studied);
  tab.import({{"backup", older}});
  CHECK(database.entries["a"].game == newer);
  CHECK(tab.rows() == Rows{"A game that this version cannot read"});
  CHECK(tab.backup().contains(newer));
  library.open("a");
  tab.settle();
  CHECK(tab.opened.empty());
}

TEST_CASE_FIXTURE(OneLibrary, "search takes words in any order, case, width or accent") {
  play(playedGame("a", kPerfectSix, {1}, 6));
  tab.paste("(;GM[2]PB[Zoë Müller]PW[高橋]DT[2024-05-06]EV[Paris];B[f5]) (;GM[2]PB[Ann]PW[Bob];B[f5])");
  REQUIRE(tab.rows().size() == 3);
  CHECK(tab.rows()[0] == "Zoë Müller against 高橋, 4–1. Unfinished. 2024-05-06, 8×8, Paris");
  const std::map<std::string, int> expected{{"", 3},        {"  MULLER  zoe ", 1}, {"ＰＡＲＩＳ", 1}, {"高", 1},
                                            {"6×6", 1},     {"8x8 unfinished", 2}, {"you", 1},        {"16–20", 1},
                                            {"2024-05", 1}, {"ann paris", 0}};
  for (const auto& search : expected) {
    library.list().search(search.first);
    CHECK_MESSAGE(library.list().count() == search.second, search.first);
  }
}

TEST_CASE_FIXTURE(OneLibrary, "deletions in a row are undone together, each to its place") {
  tab.paste("f5d6\nf5f6e6\nf5f4e3f6");
  const Rows all = tab.rows();
  library.list().remove(0, 1);
  tab.settle();
  library.list().remove(1, 1);
  CHECK(tab.rows() == Rows{all[1]});
  CHECK(tab.notices() == "2 games deleted.");
  tab.context.notices.act(tab.context.notices.all().at(0).id);
  CHECK(tab.rows() == all);
}

TEST_CASE_FIXTURE(OneLibrary, "the record counts whole games against the computer, as they were played") {
  play(playedGame("won", kWipeOut));
  play(playedGame("lost", kPerfectSix, {5}, 6));
  play(playedGame("weaker", kWipeOut, {1}));
  play(playedGame("unfinished", "f5"));
  Game game = playedGame("resigned", "f5");
  game.resigned = Color::Black;
  play(game);
  game = playedGame("asWhite", kWipeOut, {1});
  std::swap(game.players.black, game.players.white);
  play(game);
  game = playedGame("twoPeople", kWipeOut);
  game.players.white = Player::human();
  play(game);
  game = playedGame("takenUp", kPerfectSix, {9}, 6);
  game.givenMoves = 20;
  play(game);
  tab.paste(std::string(kWipeOut));
  KeptGame studied = tab.load("won");
  studied.record.game.promote(addLine(studied, "f5"));
  keep(studied);

  CHECK(tab.rows().size() == 9);
  CHECK(library.list().standings() == std::vector<Standing>{{6, {5}, 0, 0, 1}, {8, {1}, 1, 0, 1}, {8, {5}, 1, 0, 1}});
}

TEST_CASE_FIXTURE(OneLibrary, "an old backup adds its variations and review, and takes back no move") {
  play(playedGame("a", "f5d6"));
  KeptGame game = tab.load("a");
  addLine(game, "f5f6");
  game.review = Json::array({7});
  keep(game);
  const std::string backup = tab.backup();
  database.entries.clear();
  play(playedGame("a", "f5d6c3"));
  CHECK(tab.import({{"backup", backup}}) == "The backup has been restored. 1 game was already here.");
  CHECK(storedLines("a") == "f5d6c3 f5f6");
  CHECK(tab.load("a").review.dump() == "[7]");
}

TEST_CASE("stored games of every size come back as they were") {
  Random random(11);
  for (const int size : kBoardSizes) {
    const StoredGame game{.kept = {.id = "a-1",
                                   .record = {randomGame(size, random), {"<b>]\\", "\"{white}"}, "2020-02", "é"},
                                   .players = ByColor<Player>{Player{Level::max()}, Player::human()},
                                   .givenMoves = 3},
                          .keptAt = 5,
                          .place = 6,
                          .changedAt = 7,
                          .played = Outcome::Draw};
    const StoredGame again = StoredGame::read(game.write()).value();
    CHECK(again.kept.record == game.kept.record);
    CHECK(again.write() == game.write());
  }
}

}  // namespace
}  // namespace reversi
