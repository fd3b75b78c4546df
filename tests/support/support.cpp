#include "support/support.hpp"

#include <cstdlib>
#include <sstream>

#include "notation/board_string.hpp"
#include "notation/move_text.hpp"
#include "text/catalogue.hpp"
#include "tools/cli/command.hpp"

namespace reversi {
namespace {

template <typename T>
T required(std::expected<T, Message> result) {
  if (!result) FAIL(english()(result.error()));
  return std::move(*result);
}

}  // namespace

Square squareAt(std::string_view name) { return Square::parse(name).value(); }

Position positionOf(std::string_view boardString) { return required(readBoardString(boardString)); }

GameTree gameOf(std::string_view moves, Rules rules) { return required(readMoves(Position::start(rules), moves)); }

Position positionAfter(std::string_view moves, Rules rules) {
  const GameTree game = gameOf(moves, rules);
  return game[game.lineEnd()].position;
}

GameTree randomGame(Rules rules, Random& random, int empties) {
  GameTree game(Position::start(rules));
  NodeId node = GameTree::kRoot;
  while (!game[node].position.isOver() && game[node].position.empties().count() > empties) {
    node = game.play(node, randomMove(game[node].position, random)).value();
  }
  return game;
}

ProgramRun runReversi(std::vector<std::string> arguments, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  Console console{in, out, err};
  const int status = runProgram(std::move(arguments), console);
  return {status, out.str(), err.str()};
}

std::string sourcePath(std::string_view path) { return SOURCE_DIR "/" + std::string(path); }

std::optional<std::string> referenceData(std::string_view path) {
  const char* folder = std::getenv("REVERSI_REFERENCE_DATA");
  if (folder == nullptr || *folder == '\0') return std::nullopt;
  return std::string(folder) + '/' + std::string(path);
}

bool fullRun() { return std::getenv("REVERSI_FULL") != nullptr; }

std::ostream& operator<<(std::ostream& out, Square square) { return out << square.name(); }

std::ostream& operator<<(std::ostream& out, const Position& position) { return out << writeBoardString(position); }

}  // namespace reversi
