#include "coach/training/puzzles.hpp"

#include <array>
#include <set>

#include "coach/training/asset_list.hpp"
#include "notation/board_string.hpp"

namespace reversi::coach {
namespace {

std::optional<Problem> loadPuzzle(const Json& json) {
  const auto position = loadPosition(json["board"]);
  if (!position) return std::nullopt;
  const std::string id = json["id"].string().value_or("");
  const auto solution = loadMove(json["solution"], *position);
  const auto margin = json["margin"].integer(1, position->size() * position->size());
  const auto difficulty = json["difficulty"].integer(1, kDifficultyCount);
  if (id.empty() || json["size"].integer() != position->size() || !solution || !margin || !difficulty) {
    return std::nullopt;
  }
  return Problem::toWin(id, *position, *solution, *margin, static_cast<Difficulty>(*difficulty - 1));
}

Json savePuzzle(const Problem& puzzle) {
  return Json::object({{"id", puzzle.id},
                       {"size", puzzle.size()},
                       {"difficulty", static_cast<int>(puzzle.difficulty) + 1},
                       {"solution", puzzle.solution().name()},
                       {"margin", puzzle.best.score.roundedDiscs()},
                       {"board", writeBoardRows(puzzle.position)}});
}

}  // namespace

Message difficultyLabel(Difficulty difficulty) {
  constexpr std::array kKeys{"coach.difficulty.easy", "coach.difficulty.medium", "coach.difficulty.hard",
                             "coach.difficulty.expert", "coach.difficulty.master"};
  return Message(kKeys[static_cast<std::size_t>(difficulty)]);
}

std::expected<std::vector<Problem>, Message> readPuzzles(std::string_view text) {
  auto puzzles = readAssetList(text, "puzzles", loadPuzzle);
  if (!puzzles) return puzzles;
  std::set<std::string> ids;
  for (const Problem& puzzle : *puzzles) {
    if (ids.contains(puzzle.id)) return damaged("puzzles", ids.size());
    ids.insert(puzzle.id);
  }
  return puzzles;
}

std::string writePuzzles(const std::vector<Problem>& puzzles) { return writeAssetList(puzzles, "puzzles", savePuzzle); }

}  // namespace reversi::coach
