#include <algorithm>
#include <functional>

#include "notation/score_sheet.hpp"
#include "notation/slips.hpp"
#include "reading.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

using namespace reversi;

namespace {

// 佐藤 and 表, in Shift_JIS. The second byte of 表 is a backslash.
const std::string kSato = "\x8d\xb2\x93\xa1";
const std::string kHyo = "\x95\x5c";

struct GridStyle {
  std::string between = " ";
  std::string edge;
  bool numbered = false;
  std::string rule;
};

std::string gridOf(int size, const GridStyle& style, const std::function<std::string(Square)>& cell) {
  std::string text = style.rule;
  for (int row = 0; row < size; ++row) {
    std::vector<std::string> cells;
    for (int column = 0; column < size; ++column) cells.push_back(cell({column, row}));
    if (style.numbered) text += std::to_string(row + 1) + (style.edge.empty() ? style.between : " ");
    text += style.edge + join(cells, style.between) + style.edge + '\n' + style.rule;
  }
  return text;
}

std::string sheetText(const ScoreSheet& sheet, const GridStyle& style = {}, const std::string& empty = "..") {
  return gridOf(sheet.size(), style, [&](Square square) {
    return sheet.numberAt(square) > 0 ? std::to_string(sheet.numberAt(square)) : empty;
  });
}

ScoreSheet sheetOf(const Game& game) {
  const std::vector<Square> moves = game.moves();
  return {game.tree.size(), {moves.begin(), moves.end()}};
}

/// Whether the text is refused, and one of the slips that are suggested gives the game back.
bool mendsTo(const std::string& text, const Game& game) {
  const auto read = readAll({text}, game.tree.size());
  REQUIRE(read.size() == 1);
  if (!read[0].fault) return false;
  return std::ranges::any_of(findSlips(read[0].record, read[0].fault->written), [&](const Slip& slip) {
    return withSlipMended(read[0].record, slip).moves() == game.moves();
  });
}

}  // namespace

TEST_CASE("an encoding is in doubt unless the file shows it") {
  const std::string japanese = "[Black \"" + kSato + "\"]\n1. f5 *";
  CHECK(recordOf(japanese).names.black == "佐藤");
  CHECK(possibleReadings(japanese).at(0).encoding == "Shift_JIS");
  CHECK(possibleReadings(japanese).at(0).sample == "佐藤");
  CHECK(decodeText("\xc8\xe2\xe0\xed", "windows-1251") == "Иван");
  CHECK(decodeText(kSato, "UTF-8").error().key == "record.notInEncoding");
  // These are valid Shift_JIS too.
  for (const char* name : {"M\xfcller", "O\x92Neill", "H\xe4m\xe4l\xe4inen", "\xc9mile"}) {
    CHECK(possibleReadings(name).at(0).encoding == "Windows-1252");
  }
  const std::string stated = "(;GM[2]CA[SJIS];B[fe]C[" + kHyo + "];W[df])";
  CHECK(possibleReadings(stated).empty());
  CHECK(recordOf(stated) == recordOf("(;GM[2];B[fe]C[表];W[df])"));
  CHECK(possibleReadings("佐藤 f5").empty());
}

TEST_CASE("names lose the characters that command a terminal") {
  CHECK(recordOf("(;PB[A\xc2\x9b"
                 "2J\xe2\x80\xaeZ];B[f5])")
            .names.black == "A2JZ");
  CHECK(excerpt("a\xc2\x9b\xe2\x80\xae") == "a??");
}

TEST_CASE("a search ignores case, accents, commas and the kind of kana") {
  CHECK(foldForSearch("Łukasz") == foldForSearch("łukasz"));
  CHECK(foldForSearch("Łukasz Zoë Ｂｏ") == "lukasz zoe bo");
  CHECK(foldForSearch("Кубок") == "кубок");
  CHECK(foldForSearch("ヤマダ") == "やまだ");
  CHECK(foldForSearch("Sato,Ken") == "sato ken");
}

TEST_CASE("a result that a file states for a short game is kept") {
  using enum Ending::Reason;
  const std::vector<std::pair<std::string, std::optional<Ending>>> cases{
      {"[Event \"x\"]\n1. f5 d6 1-0", Ending{Other, Color::Black}},
      {"[Result \"1/2-1/2\"]\n1. f5 d6", Ending{Other}},
      {"[Result \"20-44\"]\n1. f5 d6 *", Ending{Other, Color::White}},
      {"[Result \"*\"]\n1. f5 d6 *", std::nullopt},
      {"(;GM[2]RE[1-0];B[fe])", Ending{Other, Color::Black}},
      {"(;GM[2]RE[0];B[fe])", Ending{Other}},
      {"(;GM[2]RE[W+12];B[fe])", Ending{Other, Color::White}},
      {"(;GM[2]RE[Void];B[fe])", std::nullopt},
      {"(;GM[2];B[fe];W[df];B[resign])", Ending{Resignation, Color::White}},
      {"(;GM[2];B[fe](;W[df])(;W[resign]))", std::nullopt},
      {"(;GM[Othello]RE[-12.00]B[f5];)", Ending{Other, Color::White}},
      {"(;GM[Othello]RE[-127.000]B[f5];)", std::nullopt},
      {"winner,moves\n-1,f5d6", Ending{Other, Color::White}},
      {"black,white,winner,moves\nAl,Cy,Al,f5d6", Ending{Other, Color::Black}},
      {"1. f5 d6 2. c3 0-1", Ending{Other, Color::White}},
      {"f5d6c3\nWhite resigns.", Ending{Resignation, Color::Black}},
  };
  for (const auto& [text, ending] : cases) CHECK_MESSAGE(recordOf(text).ending == ending, text);
  CHECK(recordOf("result,moves\nadjourned,f5d6").last().comment == "adjourned");
}

TEST_CASE("dealt moves are read, and written again") {
  const std::string moves = "f5d6c3d3c4f4c5b3c2";
  for (const std::string& text : {"[Variant \"xot\"]\n" + moves, "[Event \"Winter XOT cup\"]\n" + moves,
                                  "event,moves\nXOT 3," + moves, "#size=8&given=8&moves=" + moves}) {
    CAPTURE(text);
    const Game game = recordOf(text);
    CHECK(game.givenMoves == 8);
    for (const auto format : {RecordFormat::Sgf, RecordFormat::Pgn}) CHECK(recordOf(writeRecord(game, format)) == game);
  }
  CHECK(recordOf("[Event \"Exotic\"]\n" + moves).givenMoves == 0);
  CHECK(recordOf("(;EV[XOT];B[f5])").givenMoves == 1);
}

TEST_CASE("other programs' habits are understood") {
  CHECK(recordOf(R"((;FF["4"]GM["2"]SZ["8"]PB["Al"];B[fe]))") == recordWith("f5", {"Al", ""}, ""));
  CHECK(recordOf(R"((;GM[2]PB["Al"];B[fe]))").names.black == "\"Al\"");
  CHECK(outline("size,moves\n12.0,f5g5") == "12:f5g5");
  CHECK(recordOf("大会,黒,白,日付,棋譜\n新人戦,佐藤,林,2024/5/6,f5d6") ==
        recordWith("f5d6", {"佐藤", "林"}, "2024-05-06", "新人戦"));
}

TEST_CASE("no game is dropped beside another") {
  CHECK(outline("See a.b/#moves=f5d6, a.b/#moves=c4 and (a.b/#top) a.b/#moves=d3.\nf5f6") == "f5d6 | c4 | d3 | f5f6");
  CHECK(outline("Round B2\nf5d6\n(;GM[2];B[dc])\nc4e3\n[Event \"x\"]\n1. e6 *\na.b/#moves=f5f4") ==
        "f5d6 | d3 | c4e3 | e6 | f5f4");
  const std::string quest = R"({"players":[{"name":"}"}],"position":{"moves":[{"m":"f5"}]}})";
  CHECK(outline(R"({"games":[)" + quest + ',' + quest + "]}") == "f5 | f5");
  CHECK(outline(quest.substr(0, quest.size() - 3)).contains("cut off"));
}

TEST_CASE("a diagram is read with its side to move") {
  const Position position = positionAfter("f5f6e6");
  const auto diagram = [&](const GridStyle& style, const char* black, const char* white, const char* empty) {
    return gridOf(8, style, [&](Square square) {
      if (!position.at(square)) return empty;
      return position.at(square) == Color::Black ? black : white;
    });
  };
  const std::string plain = diagram({.numbered = true}, "X", "O", "-");
  const std::string letters = "  A B C D E F G H\n";
  std::string edax;
  std::string_view rows = plain;
  for (const char* note :
       {"1", "2 O to move", "3", "4 *: discs =  6    moves =  4", "5 O: discs =  1", "6  ply = 4", "7", "8"}) {
    edax += std::string(takeLine(rows)) + ' ' + note + '\n';
  }
  for (const std::string& text : {
           "= white to move\n" + letters + plain,
           plain + letters + "Turn: O",
           "\x1b[1;32mWhite\x1b[0m to move\n" + plain,
           letters + edax + letters,
           "白番\n" + diagram({""}, "●", "○", "＋"),
           diagram({}, "⚫", "⚪", "・") + "White's turn",
           diagram({"|", "|", true, "  +---+---+\n"}, " X ", "[O]", "   ") +
               "Black (X) 6, White (O) 1\nTurn 4: White to move.",
       }) {
    CHECK_MESSAGE(recordOf(text).tree.start() == position, text);
  }
  const auto two = readAll({"Black to move\n" + plain + "\nWhite to move\n" + plain});
  REQUIRE(two.size() == 2);
  CHECK(two[0].record.tree.start().toMove() == Color::Black);
  CHECK(two[1].record.tree.start().toMove() == Color::White);
}

TEST_CASE("a score sheet is read as it is typed or saved") {
  Random random(7);
  for (const Game& game :
       {Game::of(gameOf("f5d6c3")), Game::of(randomGame(8, random)), Game::of(randomGame(10, random))}) {
    const ScoreSheet sheet = sheetOf(game);
    for (const std::string& text :
         {sheetText(sheet), "Round 2\n  a b c d e f g h\n" + sheetText(sheet, {.numbered = true}),
          sheetText(sheet, {","}, ""), sheetText(sheet, {"\t"}, ""), sheetText(sheet, {";", "", true}, ""),
          sheetText(sheet, {"|", "|", true, " +--+--+\n"}, "  ")}) {
      CHECK_MESSAGE(recordOf(text) == game, text);
    }
  }
  ScoreSheet sheet = sheetOf(Game::of(gameOf("f5d6c3d3")));
  sheet.write({2, 2}, 2);
  CHECK(outline(sheetText(sheet)) == "f5 ! Game 1: The score sheet has more than one move 2.");
  sheet.write({2, 2}, 0);
  CHECK(outline(sheetText(sheet)) == "f5d6 ! Game 1: The score sheet has no move 3.");
}

TEST_CASE("the one slip in a game is found") {
  Random random(11);
  const Game game = Game::of(randomGame(8, random));
  const std::string moves = writeMoves(game.moves());
  const auto edited = [&](int move, int count, const std::string& text) {
    return std::string(moves).replace(2 * move, 2 * count, text);
  };
  CHECK(mendsTo(edited(20, 1, "d4"), game));
  CHECK(mendsTo(edited(0, 1, "a1"), game));
  CHECK(mendsTo(edited(20, 1, "zz"), game));
  CHECK(mendsTo(edited(20, 1, ""), game));
  CHECK(mendsTo(edited(20, 0, moves.substr(38, 2)), game));
  CHECK(mendsTo(edited(20, 1, "d4").insert(80, "\n").insert(40, "\n"), game));

  ScoreSheet exchanged = sheetOf(game);
  exchanged.write(game.moves()[9], 40);
  exchanged.write(game.moves()[39], 10);
  CHECK(mendsTo(sheetText(exchanged), game));
  ScoreSheet misread = sheetOf(game);
  misread.write(game.moves()[17], 13);
  CHECK(mendsTo(sheetText(misread), game));

  const auto twice = readAll({edited(20, 1, "d4").replace(60, 2, "e4")});
  CHECK(findSlips(twice[0].record, twice[0].fault->written).empty());
  const auto mirrored = readAll({"[Black \"Al\"]\nf4 d3 c6 d7 c5 f5 c4 b6 c7 e6 d7 c3"});
  const Slip slip = findSlips(mirrored[0].record, mirrored[0].fault->written).at(0);
  CHECK(english()(slip.change) == "Move 4 is d6, not d7");
  CHECK(withSlipMended(mirrored[0].record, slip).names.black == "Al");
}
