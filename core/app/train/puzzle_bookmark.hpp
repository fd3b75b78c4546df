#pragma once

#include <optional>
#include <string>

#include "app/services/storage.hpp"
#include "coach/training/problem.hpp"
#include "coach/training/sprint.hpp"

namespace reversi {

/// The addresses "rated" and "mistakes" mean whichever puzzle is next, and a slip changes that. So this browser tab
/// notes the one that is open, and a reload comes back to it. It does the same for a three-minute run.
class PuzzleBookmark {
 public:
  explicit PuzzleBookmark(Storage& tabStorage);

  void keepRated(const std::string& address, const coach::Problem& problem);
  void keepMistake(const Position& position);
  void keepSprint(const coach::Sprint& sprint);
  /// The tab has shown something else.
  void forget();

  /// What was open when the page was last left, until it is forgotten.
  std::optional<coach::Problem> rated(const std::string& address) const;
  std::optional<Position> mistake() const;
  std::optional<coach::Sprint> sprint() const { return coach::Sprint::load(beforeReload_["sprint"]); }

 private:
  Storage& storage_;
  Json beforeReload_;
};

}  // namespace reversi
