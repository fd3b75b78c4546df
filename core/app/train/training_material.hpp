#pragma once

#include <optional>
#include <vector>

#include "coach/lessons.hpp"
#include "coach/puzzles.hpp"
#include "ports/files.hpp"

namespace reversi {

/// The shipped lessons and puzzles. Each list is empty until its file has arrived, and never changes after that.
class TrainingMaterial {
 public:
  explicit TrainingMaterial(Files& files) : files_(files) {}

  /// Called when a file has arrived or failed.
  std::function<void()> onLoaded;

  /// Asks for whatever is neither here nor on its way.
  void fetch();

  const std::vector<coach::Lesson>& lessons() const { return lessons_; }
  const std::vector<coach::Puzzle>& puzzles() const { return puzzles_; }
  bool isLoading() const { return lessonFile_.awaited || puzzleFile_.awaited; }
  /// Why a list is missing, until the next `fetch()`.
  const std::optional<Message>& trouble() const {
    return lessonFile_.trouble ? lessonFile_.trouble : puzzleFile_.trouble;
  }

 private:
  struct File {
    const char* name;
    const char* failureKey;
    bool awaited = false;
    std::optional<Message> trouble;
    Ticket loading;
  };

  template <typename Item>
  void load(File& file, std::vector<Item>& items, std::expected<std::vector<Item>, Message> (*read)(std::string_view));

  Files& files_;
  File lessonFile_{"lessons.json", "train.load.lessons"};
  File puzzleFile_{"puzzles.json", "train.load.puzzles"};
  std::vector<coach::Lesson> lessons_;
  std::vector<coach::Puzzle> puzzles_;
};

}  // namespace reversi
