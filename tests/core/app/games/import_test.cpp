#include <algorithm>

#include "core/app/play_helpers.hpp"
#include "notation/limits.hpp"
#include "notation/sgf.hpp"

namespace reversi {
namespace {

std::string firstBackup() { return bytesAt(sourcePath("tests/fixtures/backup-v1.jsonl")); }

std::string withReplaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

/// More than one slice of reading, and more than one page of the list.
std::string manyShortGames() {
  std::string text;
  for (int game = 0; game < 1100; ++game) text += "(;GM[2]PB[P" + std::to_string(game) + "];B[f5])\n";
  return text;
}

struct Importing {
  FakeBrowser browser;
  FakeTab tab{browser};
  ImportBox& box = tab->games.importBox;

  const Game& opened() {
    REQUIRE(tab->context.tab() == Tab::Review);
    return tab->review.session().game();
  }
};

TEST_CASE_FIXTURE(Importing, "a single game opens at once, and a second time with its analysis") {
  CHECK(tab.paste("F5 D6 C3") == "1 game added.");
  CHECK_FALSE(box.isOpen());
  analyse(tab, "f5f6");
  CHECK(tab.paste("f5d6c3") == "1 game was already here.");
  CHECK(linesOf(opened().tree) == "f5d6c3 f5f6");
  CHECK(browser.database.size() == 1);
}

TEST_CASE_FIXTURE(Importing, "a file keeps its order and its look-alike games, and adds nothing the second time") {
  const FakeTab::NamedFiles files{{"a.sgf", manyShortGames()}, {"b.txt", "f5d6\nf5d6\n"}, {"copy.txt", "f5d6\nf5d6"}};
  CHECK(tab.import(files) == "1102 games added. 2 games were already here.");
  CHECK(tab.import(files) == "1104 games were already here.");
  const auto rows = tab.rows();
  REQUIRE(rows.size() == 1102);
  for (const int row : {0, 1, 999, 1099}) CHECK(rows[row].starts_with('P' + std::to_string(row) + " against White"));
}

TEST_CASE_FIXTURE(Importing, "a fault is named, costs no other game, and offers its legal part") {
  CHECK(tab.import({{"club.txt", "f5f6\nf5d6c3a1\nf5f4e3\n"}}) ==
        "2 games added. There was 1 problem.\nclub.txt: Game 2, move 4 (“a1”): a1 would flip nothing. A move must "
        "trap at least one disc.");
  CHECK(box.isOpen());
  box.takeLegalPart(0);
  tab.settle();
  CHECK(writeMoves(opened().moves()) == "f5d6c3");
  CHECK(browser.database.size() == 3);
  CHECK_FALSE(box.isOpen());
}

TEST_CASE_FIXTURE(Importing, "the size can be chosen") {
  box.rules = 10;
  tab.paste("(;GM[2];B[e4])");
  CHECK(opened().tree.size() == 10);
  CHECK_FALSE(box.rules);
}

TEST_CASE_FIXTURE(Importing, "a failed import changes nothing") {
  SUBCASE("no game") {
    CHECK(tab.paste("hello").starts_with("Nothing was imported. There was 1 problem.\nNo game was found."));
    CHECK(box.text == "hello");
  }
  SUBCASE("an empty file") { CHECK(tab.import({{"a.txt", ""}}).contains("a.txt: No game was found.")); }
  SUBCASE("no room") {
    browser.writeError = "QuotaExceededError";
    CHECK(tab.paste("f5d6\nf5f6").starts_with("Nothing was imported. The browser’s storage is full."));
    CHECK(tab.import({{"backup", firstBackup()}})
              .starts_with("The backup has not been restored in full. Not stored: games (3), data of another version "
                           "(1), settings (3)."));
  }
  SUBCASE("a newer backup") {
    CHECK(tab.paste(withReplaced(firstBackup(), "\"version\":1", "\"version\":99")).contains("newer version"));
  }
  SUBCASE("a damaged backup") { CHECK(tab.paste(firstBackup().substr(0, 60)).contains("first line")); }
  SUBCASE("a backup among other files") {
    CHECK(tab.import({{"a", "f5"}, {"b", firstBackup()}}).contains("one backup"));
  }
  CHECK(browser.database.empty());
  CHECK(tab->context.settings() == Settings{});
  CHECK(box.isOpen());
}

TEST_CASE_FIXTURE(Importing, "an import that is cancelled says so, and is completed by repeating it") {
  tab.offer({{"a.sgf", manyShortGames()}});
  while (box.progress().value() < 0.2) tab.step();
  box.cancel();
  tab.settle();
  CHECK(box.report().value().describe(english()).contains("It stopped part-way."));
  CHECK(browser.database.size() < 1100);
  tab.import({{"a.sgf", manyShortGames()}});
  CHECK(browser.database.size() == 1100);
}

TEST_CASE_FIXTURE(Importing, "a game with the most moves takes no more, and its backup restores") {
  Random random(3);
  Game game = Game::of(randomGame(16, random));
  // Nodes are numbered as they are added.
  for (NodeId newest = game.end, node = GameTree::kRoot; newest < kMostMoves; newest = std::max(newest, node)) {
    if (game.tree[node].position.isOver()) node = GameTree::kRoot;
    node = game.tree.play(node, randomMove(game.tree[node].position, random)).value();
  }
  CHECK(tab.import({{"big.sgf", writeSgf(game)}}) == "1 game added.");
  ReviewSession& session = tab->review.session();
  session.jumpToMove(100);
  session.place(*session.open().shown().position.legalMoves().begin());
  CHECK(session.view().card.detail.starts_with("A game can hold"));
  CHECK(std::ssize(opened().tree.nodes()) == kMostMoves + 1);
  CHECK(tab.paste(tab.backup()) == "The backup has been restored. 1 game was already here.");
}

TEST_CASE_FIXTURE(Importing, "a file over the limit is refused after its first piece, and costs no other file") {
  CHECK(tab.import({{"big", std::string(kMostFileBytes + 1, 'x')}, {"small", "f5d6"}}) ==
        "1 game added. There was 1 problem.\nbig: The file is larger than the limit of 64 MB.");
  CHECK(tab.fileReads == 2);
}

TEST_CASE_FIXTURE(Importing, "a single game opens even when it cannot be kept") {
  browser.writeError = "QuotaExceededError";
  tab.paste("f5d6");
  CHECK(opened().last().number == 2);
  CHECK(tab.notices().contains("storage is full"));
}

TEST_CASE_FIXTURE(Importing, "a backup of version 1 restores its games and settings") {
  CHECK(tab.import({{"backup", firstBackup()}}) == "The backup has been restored. 3 games added.");
  CHECK(tab.rows() == std::vector<std::string>{"You against Casual, 13–0. Black won. 2026-01-01, 8×8",
                                               "Zoë against 高橋, 3–3. White won. 2025-03-11, 8×8, Club night",
                                               "Black against White, 4–1. Unfinished. 6×6"});
  CHECK(tab->context.results.standings().record() == std::vector<Tally>{{GameKind{8}, {3}, 1, 0, 0}});
  CHECK(browser.database.at("~studied1").text.contains(R"("moves":"c2")"));
  CHECK(tab->context.settings().theme == ThemeChoice::Dark);

  // Ids that come from content must stay the same from one version to the next.
  const std::string sgf = "(;GM[2]PB[Zoë]PW[高橋]DT[2025-03-11]EV[Club night]RE[W+R];B[f5](;W[d6]C[Usual])(;W[f6]))";
  CHECK(tab.paste(sgf) == "1 game was already here.");
}

TEST_CASE_FIXTURE(Importing, "restoring twice, or from a file saved again by an editor, adds nothing") {
  tab.paste(firstBackup());
  const std::string backup = tab.backup();
  std::string windows = "\xef\xbb\xbf\r\n";
  for (const char c : backup) windows += c == '\n' ? std::string("\r\n\r\n") : std::string(1, c);
  for (const std::string& file : {backup, windows}) {
    CHECK(tab.import({{"backup", file}}) == "The backup has been restored. 3 games were already here.");
    CHECK(tab.backup() == backup);
  }
}

TEST_CASE_FIXTURE(Importing, "a damaged backup gives what it has, and names the rest") {
  std::string backup = withReplaced(firstBackup(), "W[fd]", "W[aa]");
  backup = withReplaced(backup, "sample", "training");
  backup.resize(backup.rfind("{\"version\":1,\"id\""));
  CHECK(tab.paste(backup) ==
        "The backup has not been restored in full. 1 game added. There were 3 problems.\n"
        "Game 1: This game is damaged and cannot be read.\n"
        "The backup is cut short: it has 2 of its 3 games.\n"
        "This version cannot read all of the backup’s part “training”. It is kept, and goes into your own backups.");
}

TEST_CASE_FIXTURE(Importing, "WTHOR games come in with their names" * doctest::skip(!referenceData())) {
  FakeTab::NamedFiles files;
  for (const std::string name : {"WTHOR.JOU", "WTH_1977.wtb", "WTHOR.TRN"}) {
    files.emplace_back(name, bytesAt(*referenceData("records/" + name)));
  }
  CHECK(tab.import(files) == "12 games added.");
  tab->games.list.search("heiberg");
  CHECK_FALSE(tab.rows().empty());
}

}  // namespace
}  // namespace reversi
