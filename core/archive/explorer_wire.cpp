#include "archive/explorer_wire.hpp"

#include <utility>

#include "archive/wire.hpp"
#include "notation/board_string.hpp"

namespace reversi::wire {
namespace {

Json writeResults(const Results& results) {
  return Json::array({results.games, results.black, results.draws, results.white});
}

Results readResults(const Json& json) {
  const std::vector<Json> counts = json.items();
  return {integerIn(counts[0]), integerIn(counts[1]), integerIn(counts[2]), integerIn(counts[3])};
}

}  // namespace

Json write(const ExplorerQuestion& question) {
  const ExplorerFilter& filter = question.filter;
  return Json::array({writeBoardString(question.position), filter.player, filter.ownGames,
                      filter.side ? colorName(*filter.side) : "", filter.firstYear, filter.lastYear});
}

ExplorerQuestion readExplorerQuestion(const Json& json) {
  const std::vector<Json> parts = json.items();
  return {*readBoardString(textIn(parts[0])),
          {textIn(parts[1]), parts[2].boolean() == true, parseColor(textIn(parts[3])), integerIn(parts[4]),
           integerIn(parts[5])}};
}

Json write(const ExplorerAnswer& answer) {
  std::vector<Json> moves;
  for (const auto& [move, results] : answer.found.moves)
    moves.push_back(Json::array({move.index(), writeResults(results)}));
  std::vector<Json> games;
  for (const ExploredGame& game : answer.found.games) {
    games.push_back(Json::array({game.key.id, game.key.line, game.names.black, game.names.white, game.year,
                                 std::to_underlying(game.outcome), game.moves}));
  }
  std::vector<Json> profiles;
  for (const auto& [results, line] : answer.profiles) profiles.push_back(Json::array({writeResults(results), line}));
  return Json::array({writeResults(answer.found.results), Json::array(moves), Json::array(games), Json::array(profiles),
                      answer.hasGames, answer.partial, write(answer.trouble)});
}

ExplorerAnswer readExplorerAnswer(const Json& json) {
  const std::vector<Json> parts = json.items();
  ExplorerAnswer answer{.found = {readResults(parts[0])},
                        .hasGames = parts[4].boolean() == true,
                        .partial = parts[5].boolean() == true,
                        .trouble = readMessage(parts[6])};
  for (const Json& item : parts[1].items()) {
    const std::vector<Json> move = item.items();
    answer.found.moves.push_back({Square::fromIndex(integerIn(move[0])), readResults(move[1])});
  }
  for (const Json& item : parts[2].items()) {
    const std::vector<Json> game = item.items();
    answer.found.games.push_back({{textIn(game[0]), textIn(game[1])},
                                  {textIn(game[2]), textIn(game[3])},
                                  integerIn(game[4]),
                                  static_cast<Outcome>(integerIn(game[5])),
                                  integerIn(game[6])});
  }
  for (const Json& item : parts[3].items()) {
    const std::vector<Json> profile = item.items();
    answer.profiles.push_back({readResults(profile[0]), textIn(profile[1])});
  }
  return answer;
}

}  // namespace reversi::wire
