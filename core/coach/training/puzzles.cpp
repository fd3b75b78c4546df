#include "coach/training/puzzles.hpp"

#include <algorithm>
#include <array>

#include "coach/stored_text.hpp"
#include "notation/board_string.hpp"

namespace reversi::coach {
namespace {

constexpr int kPuzzlesVersion = 1;

std::optional<Puzzle> loadPuzzle(const Json& json) {
  const auto position = loadPosition(json["board"]);
  if (!position) return std::nullopt;
  const std::string id = json["id"].string().value_or("");
  const auto solution = loadMove(json["solution"], *position);
  const auto margin = json["margin"].integer(1, position->size() * position->size());
  const auto difficulty = json["difficulty"].integer(1, static_cast<int>(Difficulty::Expert) + 1);
  if (id.empty() || json["size"].integer() != position->size() || !solution || !margin || !difficulty) {
    return std::nullopt;
  }
  return Puzzle{id, *position, *solution, *margin, static_cast<Difficulty>(*difficulty - 1)};
}

}  // namespace

Message difficultyLabel(Difficulty difficulty) {
  constexpr std::array kKeys{"coach.difficulty.easy", "coach.difficulty.medium", "coach.difficulty.hard",
                             "coach.difficulty.expert"};
  return Message(kKeys[static_cast<std::size_t>(difficulty)]);
}

std::expected<std::vector<Puzzle>, Message> readPuzzles(std::string_view text) {
  const Json file = Json::parse(text);
  if (auto fault = versionFault(file, kPuzzlesVersion)) return std::unexpected(std::move(*fault));
  std::vector<Puzzle> puzzles;
  for (const Json& item : file["puzzles"].items()) {
    auto puzzle = loadPuzzle(item);
    if (!puzzle || std::ranges::find(puzzles, puzzle->id, &Puzzle::id) != puzzles.end()) {
      return damaged("puzzles", puzzles.size());
    }
    puzzles.push_back(std::move(*puzzle));
  }
  if (puzzles.empty()) return damaged("puzzles");
  return puzzles;
}

std::string writePuzzles(const std::vector<Puzzle>& puzzles) {
  std::string text = R"({"version":)" + std::to_string(kPuzzlesVersion) + R"(,"puzzles":[)";
  for (const Puzzle& puzzle : puzzles) {
    text += &puzzle == puzzles.data() ? "\n" : ",\n";
    text += Json::object({{"id", puzzle.id},
                          {"size", puzzle.size()},
                          {"difficulty", static_cast<int>(puzzle.difficulty) + 1},
                          {"solution", puzzle.solution.name()},
                          {"margin", puzzle.margin},
                          {"board", writeBoardRows(puzzle.position)}})
                .dump();
  }
  return text + "\n]}\n";
}

}  // namespace reversi::coach
