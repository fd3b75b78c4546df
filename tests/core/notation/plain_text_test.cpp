#include "notation/board_string.hpp"
#include "notation/decoding.hpp"
#include "notation/limits.hpp"
#include "reading.hpp"

using namespace reversi;
using namespace std::string_literals;

namespace {

std::string wide(std::u16string_view text, bool bigEndian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
    bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
  }
  return bytes;
}

}  // namespace

TEST_CASE("a transcript is read however it is written") {
  for (const char* text : {
           "f5d6c3d3c4",
           "F5D6C3D3C4",
           "F5d6C3d3C4\n",
           "f5 d6 c3 d3 c4",
           "f5, d6, c3, d3, c4.",
           "f5-d6-c3-d3-c4",
           "1. f5 d6 2. c3 d3 3. c4",
           "1.f5d62.c3d33.c4",
           "1. f5 d6\r\n\r\n3. c3 d3\r\n5. c4\r\n",
           "1 f5\r2 d6\r3 c3\r4 d3\r5 c4",
           "f5\nd6\nc3\nd3\nc4",
           "f5d6c3\nd3c4",
           "f5d6c\r\n3d3c\r\n4",
           "B: f5 W: d6\n3. Black c3\n4. White d3\n5. Black c4",
           "1. f5! {not a1} d6?! 2. c3 d3 3. c4 *",
           "\ufefff5d6c3d3c4\x1a",
           "ｆ５ｄ６　Ｃ３Ｄ３ｃ４",
           "棋譜f5d6c3d3c4です",
           "My games, round B2\n------------------------------------\n\nf5d6c3d3c4\nSent from my phone",
           "I won at table e6! https://example.org/a1b2/game?moves=f5d6c3d3c4&lang=en -- try it",
           "Moves: f5 d6 c3 d3 c4 and then I left",
           "https://example.org/#size=8&moves=f5d6c3d3c4",
           "f4d3c6d6c5",
           "P@f4 P@d3 P@c6 P@d6 P@c5",
       }) {
    CAPTURE(text);
    CHECK(outline(text) == "f5d6c3d3c4");
  }
}

TEST_CASE("a pass may be written only where it is forced") {
  const std::string reply = (*positionAfter(kBlackPasses).legalMoves().begin()).name();
  for (const char* pass : {"", "pa", "PS", "PP", " d4d4 ", "e4e4", "--", " pass ", "@@@@", "\n--\n"}) {
    CHECK(outline(std::string(kBlackPasses) + pass + reply) == std::string(kBlackPasses) + reply);
  }
  CHECK(outline("f5 pa d6") == "f5 ! Game 1, move 2 (“pa”): A pass is allowed only when there is no move to play.");
}

TEST_CASE("a transcript takes the size on which it is legal for longest") {
  CHECK(outline("f5") == "f5");
  CHECK(outline("e4") == "6:e4");
  CHECK(outline("f5", 12) == "12:f5");
  CHECK(outline(std::string(kPerfectSix)) == "6:" + std::string(kPerfectSix));
  CHECK(outline("f5", 6).contains("f5 would flip nothing"));
  Random random(4);
  for (const int size : kBoardSizes) {
    for (int i = 0; i < 4; ++i) {
      const Game record = Game::of(randomGame(size, random));
      std::string text = writeRecord(record, RecordFormat::Transcript);
      CHECK(recordOf(text) == record);
      for (std::size_t wrap = 25; wrap + 3 < text.size(); wrap += 26) text.insert(wrap, "\n");
      CHECK(recordOf(text) == record);
    }
  }
}

TEST_CASE("a bad move is named, with the legal part before it") {
  CHECK(outline("f5d6F5c3") == "f5d6 ! Game 1, move 3 (“F5”): f5 is already taken.");
  for (const char* text :
       {"f5d6zzc3", "f5 d6 zz c3", "f5 d6 zz", "1. f5 d6\n2. zz d3\n3. c4 f4", "f5d6 zz c3d3", "f5d6 zz c3"}) {
    CAPTURE(text);
    CHECK(outline(text) == "f5d6 ! Game 1, move 3 (“zz”): “zz” is not a square.");
  }
  CHECK(outline("f5\nd6\nz9\nc3") == "f5d6 ! Game 1, move 3 (“z9”): “z9” is not a square.");
  CHECK(outline("zzf5d6c3") == " ! Game 1, move 1 (“zz”): “zz” is not a square.");
  CHECK(outline("f5d6c").contains("move 3 (“c”)"));
  CHECK(outline("f5d6i9").ends_with("i9 is not on this board."));
  CHECK(outline(std::string(kWipeOut) + "a1").ends_with("The game is over, so a1 cannot be played."));
  CHECK(readAll({"f5a1"})[0].hasLegalPart());
  CHECK_FALSE(readAll({"a1f5"})[0].hasLegalPart());
}

TEST_CASE("games on lines of their own stay apart, also around a bad one") {
  CHECK(outline("f5d6c3\nf5f6e6\n\nc4e3f6") == "f5d6c3 | f5f6e6 | c4e3f6");
  CHECK(outline("1. f5d6c3\n2. f5f6e6") == "f5d6c3 | f5f6e6");
  CHECK(outline("1. f5 d6\n2. c3\n1. f5 f6") == "f5d6c3 | f5f6");
  CHECK(outline("f5d6a1\nf5f4").ends_with(" | f5f4"));
  CHECK(outline("f5d6c3\nf5f5e6\nd4d4d4\nf5f4e3") ==
        "f5d6c3 | f5 ! Game 2, move 2 (“f5”): f5 is already taken. |  ! Game 3, move 1 (“d4”): d4 is already taken. | "
        "f5f4e3");
}

TEST_CASE("boards are read alone, as OBF, in rows, and before moves") {
  const Position position = positionAfter("f5d6c3");
  const std::string board = writeBoardString(position);
  const std::string cells = board.substr(0, 64);
  std::string rows = "  A B C D E F G H\n";
  for (std::size_t row = 0; row < 8; ++row) rows += std::to_string(row + 1) + ' ' + cells.substr(row * 8, 8) + "\r\n";
  for (const std::string& text : {board, cells + 'O', board + "; D3:+0; G5:-4;", "8 " + board, '"' + board + '"',
                                  rows + "O", rows + "White to move", "Puzzle 1\n\n" + board + ";\n"}) {
    CAPTURE(text);
    CHECK(recordOf(text) == Game::of(GameTree(position)));
  }
  for (const char* moves : {";d3c4", " d3 c4", "d3c4", "\nd3c4", "\n1. d3\n2. c4"}) {
    CAPTURE(moves);
    CHECK(recordOf(board + moves).lastPosition() == positionAfter("f5d6c3d3c4"));
  }
  CHECK(readAll({board + ";\n" + board + ";\n"}).size() == 2);
  CHECK(outline(board.substr(1)).contains("63 cells"));
  CHECK(outline(board.substr(3)).contains("61 cells"));
  CHECK(outline("--Z" + board.substr(3)).contains("not X, O or -"));
  const std::string mustPass = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";
  CHECK(outline(mustPass + " -- g5") == "g5");
  CHECK_FALSE(recordOf(mustPass).isFinished());
}

TEST_CASE("a table gives a game for each row") {
  CHECK(outline("eOthello_game_id,winner,game_moves\n1,1,f5d6\n2,-1,c4e3\n") == "f5d6 | c4e3");
  CHECK(outline("17,1,f5d6c3\n18,-1,c4e3f6\n") == "f5d6c3 | c4e3f6");
  CHECK(outline("Club night\n\nMove count;Size;Moves\n2;12;f5g5\n;;\n1;8;oops\n1;;f5") ==
        "12:f5g5 |  ! Game 2, move 1 (“oops”): “oops” is not a square. | f5");
  const Game record = recordOf("Date,Black,White,Transcript\n2024/3/9,\"Lee, \"\"A1\"\"\",Zo\xeb,\"f5, d6\"\n");
  CHECK(record == recordWith("f5d6", {"Lee, \"A1\"", "Zoë"}, "2024-03-09"));
}

TEST_CASE("every encoding gives the same text") {
  for (const bool bigEndian : {false, true}) {
    CHECK(decodeText(wide(u"\ufeffZoë 😀\r\nf5", bigEndian)) == "Zoë 😀\nf5");
    CHECK(decodeText(wide(u"Zoë\rf5", bigEndian)) == "Zoë\nf5");
  }
  CHECK(decodeText("\xff\xfe\0\0f\0\0\0"s) == "f");
  CHECK(decodeText("Pr\xe9qualif \x93x\x94 \xed\xa0\x80") == "Préqualif “x” í\u00a0€");
}

TEST_CASE("a file without games is refused with the cause") {
  CHECK(outline("").contains("No game was found"));
  CHECK(outline("Dear all,\nsee you at gate B2.").contains("No game was found"));
  CHECK(outline("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1 f5d6"s).contains("neither text"));
  CHECK(outline(std::string(kMostFileBytes + 1, 'x')).contains("limit of 64 MB"));
}
