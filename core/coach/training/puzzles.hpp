#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "rules/position.hpp"
#include "text/message.hpp"

// The shipped endgame puzzles of assets/puzzles.json.
namespace reversi::coach {

enum class Difficulty { Easy, Medium, Hard, Expert };

Message difficultyLabel(Difficulty difficulty);

/// The side to move wins with exactly one move.
struct Puzzle {
  /// Made from the position, so it outlasts a new edition of the file.
  std::string id;
  Position position;
  Square solution;
  /// The winning margin with perfect play.
  int margin = 0;
  Difficulty difficulty = Difficulty::Easy;

  int size() const { return position.size(); }
  bool operator==(const Puzzle&) const = default;
};

std::expected<std::vector<Puzzle>, Message> readPuzzles(std::string_view text);
std::string writePuzzles(const std::vector<Puzzle>& puzzles);

}  // namespace reversi::coach
