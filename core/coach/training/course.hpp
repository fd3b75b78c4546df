#pragma once

#include <expected>
#include <string_view>
#include <vector>

#include "coach/training/lessons.hpp"
#include "coach/training/problem.hpp"

// The units of assets/course.json, which follow the first lessons.
namespace reversi::coach {

struct Unit {
  /// Explains the idea. Its id, title and summary are the unit's.
  Lesson lesson;
  /// What to look for in each position.
  Wording task;
  /// The coach's themes that it teaches.
  std::vector<Theme> themes;
  /// The board is frozen, and the question is the final score of the best line.
  bool counting = false;
  /// From easy to hard.
  std::vector<Problem> positions;
};

std::expected<std::vector<Unit>, Message> readCourse(std::string_view text);

}  // namespace reversi::coach
