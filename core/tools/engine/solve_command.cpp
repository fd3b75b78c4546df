#include <ostream>

#include "notation/board_string.hpp"
#include "notation/decoding.hpp"
#include "text/catalogue.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"
#include "tools/cli/input.hpp"
#include "tools/engine_support/local_engine.hpp"

namespace reversi {
namespace {

struct Solution {
  /// A square or "pass". Empty when the game is over.
  std::optional<std::string> move;
  int score = 0;
  Reply search;
};

/// One board string or OBF line to a line. Every line is read before any is solved, so a slip shows at once.
std::vector<Position> readPositions(std::string_view bytes) {
  const auto decoded = decodeText(bytes);
  if (!decoded) throw CommandError("the file is not text");
  const std::string text = foldToAscii(*decoded);
  std::vector<Position> positions;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const std::string_view board = trim(line.substr(0, line.find_first_of(";%#")));
    if (board.empty()) continue;
    const auto position = readBoardString(board);
    if (!position) throw CommandError("line " + std::to_string(number) + ": " + english()(position.error()));
    positions.push_back(*position);
  }
  if (positions.empty()) throw CommandError("there is no position to solve");
  return positions;
}

Solution solve(LocalEngine& engine, const Position& position) {
  if (position.isOver()) return {.score = position.margin(position.toMove())};
  const bool passes = position.mustPass();
  const Reply reply = engine.search({.position = passes ? position.afterPass() : position});
  const Line& best = reply.lines.front();
  return {passes ? "pass" : best.moves.front().name(), (passes ? -best.score : best.score).roundedDiscs(), reply};
}

class SolveCommand : public Command {
 public:
  void declare(Options& options) override {
    options.text("FILE", "FILE", "Board strings or OBF, one to a line; - is standard input", path_).required = true;
    options.flag("--json", "Print one JSON object a line", json_);
    options.number("--table-mb", "Size of the transposition table (default 16)", tableMegabytes_, 1, 1024);
  }

  int run(Console& console) override {
    LocalEngine engine({.tableBytes = tableMegabytes_ << 20});
    for (const Position& position : readPositions(readInput(path_, console))) {
      const auto [move, score, search] = solve(engine, position);
      if (json_) {
        console.out << Json::object(
                           {{"move", move}, {"score", score}, {"nodes", search.nodes}, {"ms", search.milliseconds}})
                           .dump();
      } else {
        console.out << move.value_or("game over") << ' ' << std::showpos << score << std::noshowpos << " ("
                    << search.nodes << " nodes, " << search.milliseconds << " ms)";
      }
      console.out << '\n' << std::flush;
    }
    return 0;
  }

 private:
  std::string path_;
  bool json_ = false;
  std::size_t tableMegabytes_ = EngineOptions().tableBytes >> 20;
};

const bool solveRegistered = registerCommand<SolveCommand>("solve", "Find the exact result of endgames");

}  // namespace
}  // namespace reversi
