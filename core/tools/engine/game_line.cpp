#include "tools/engine/game_line.hpp"

#include "notation/record_reader.hpp"
#include "text/catalogue.hpp"
#include "tools/cli/command.hpp"

namespace reversi {

std::vector<Position> readGameLine(std::string_view text, std::optional<Rules> rules) {
  const auto game = readRecord(text, rules);
  if (!game) throw CommandError(english()(game.error()));
  std::vector<Position> positions{game->tree.start()};
  for (const Square move : game->moves()) {
    if (positions.back().mustPass()) positions.push_back(positions.back().afterPass());
    positions.push_back(positions.back().after(move));
  }
  return positions;
}

}  // namespace reversi
