#include "app/play/game.hpp"

#include <algorithm>

#include "notation/board_string.hpp"
#include "notation/move_text.hpp"

namespace reversi {

std::optional<Color> Game::winner() const { return resigned ? opposite(*resigned) : latest().position.leader(); }

std::optional<Color> Game::soleHuman() const {
  if (players.black.isHuman() == players.white.isHuman()) return std::nullopt;
  return players.black.isHuman() ? Color::Black : Color::White;
}

void Game::dropLaterMoves() {
  tree.truncate(cursor);
  resigned.reset();
  givenMoves = std::min(givenMoves, shown().number);
}

Json Game::toJson() const {
  return Json::object({{"version", kVersion},
                       {"id", id},
                       {"startedAt", startedAt},
                       {"savedAt", savedAt},
                       {"black", players.black.name()},
                       {"white", players.white.name()},
                       {"start", writeBoardString(tree.start())},
                       {"moves", writeMoves(tree.movesTo(tree.lineEnd()))},
                       {"shown", shown().number},
                       {"resigned", resigned ? Json(colorName(*resigned)) : Json()},
                       {"givenMoves", givenMoves},
                       {"awaitsOpening", awaitsOpening},
                       {"counted", counted}});
}

std::optional<Game> Game::fromJson(const Json& json) {
  const auto text = [&json](std::string_view key) { return json[key].string().value_or(""); };
  const auto start = readBoardString(text("start"));
  const auto moves = json["moves"].string();
  if (!start || !moves) return std::nullopt;
  auto tree = readMoves(*start, *moves);
  if (!tree) return std::nullopt;

  const std::vector<NodeId> line = tree->pathTo(tree->lineEnd());
  const auto shown = json["shown"].integer(0, static_cast<int>(line.size()));
  const auto given = json["givenMoves"].integer(0, static_cast<int>(line.size()));
  const auto black = Player::parse(text("black"));
  const auto white = Player::parse(text("white"));
  const auto resigned = parseColor(text("resigned"));
  if (!shown || !given || !black || !white || text("id").empty() || (!resigned && !json["resigned"].isNull())) {
    return std::nullopt;
  }
  return Game{.id = text("id"),
              .startedAt = json["startedAt"].integer().value_or(0),
              .savedAt = json["savedAt"].integer().value_or(0),
              .players = {*black, *white},
              .tree = std::move(*tree),
              .cursor = *shown == 0 ? GameTree::kRoot : line[*shown - 1],
              .resigned = resigned,
              .givenMoves = *given,
              .awaitsOpening = line.empty() && json["awaitsOpening"].boolean().value_or(false),
              .counted = json["counted"].boolean().value_or(false)};
}

}  // namespace reversi
