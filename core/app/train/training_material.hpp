#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "coach/training/collection.hpp"
#include "coach/training/course.hpp"
#include "coach/training/puzzles.hpp"
#include "ports/files.hpp"

namespace reversi {

/// The shipped lessons and puzzles. Each list is empty until its file has arrived, and never changes after that.
/// Fetching asks only for what is neither here nor on its way.
class TrainingMaterial {
 public:
  explicit TrainingMaterial(Files& files) : files_(files) {}

  /// Called when a file has arrived or failed.
  std::function<void()> onLoaded;

  /// All but the rated problems, the endgames and other days' problems. It forgets earlier trouble.
  void fetch(coach::Day today);
  void fetchRated(int part);
  void fetchEndgames();

  const std::vector<coach::Lesson>& lessons() const { return lessons_; }
  const std::vector<coach::Unit>& units() const { return units_; }
  const std::vector<coach::Problem>& puzzles() const { return puzzles_; }
  const std::vector<coach::Part>& index() const { return index_; }
  /// These two are null until they have arrived.
  const coach::Problem* daily(coach::Day day) const;
  const std::vector<coach::Problem>* rated(int part) const { return problemsOf(coach::ratedFile(part)); }

  bool isLoading() const { return awaited_ > 0; }
  /// Why something is missing.
  const std::optional<Message>& trouble() const { return trouble_; }

 private:
  struct Download {
    bool awaited = false;
    Ticket ticket;
  };
  /// Takes a file's text, or says what is wrong with it.
  using Taker = std::function<std::optional<Message>(std::string_view)>;

  template <typename Item>
  void load(const std::string& name, const char* failureKey, std::vector<Item>& items,
            std::expected<std::vector<Item>, Message> (*read)(std::string_view));
  void download(const std::string& name, const char* failureKey, Taker take);
  void fetchProblems(const std::string& name);
  const std::vector<coach::Problem>* problemsOf(const std::string& name) const;

  Files& files_;
  std::map<std::string, Download> downloads_;
  int awaited_ = 0;
  std::optional<Message> trouble_;
  std::vector<coach::Lesson> lessons_;
  std::vector<coach::Unit> units_;
  std::vector<coach::Problem> puzzles_;
  std::vector<coach::Part> index_;
  std::map<std::string, std::vector<coach::Problem>> problems_;
};

}  // namespace reversi
