#pragma once

#include <optional>
#include <string>

#include "app/services/storage.hpp"
#include "coach/training/problem.hpp"

namespace reversi {

/// The addresses "rated" and "mistakes" mean whichever puzzle is next, and a slip changes that. So this browser tab
/// notes the one that is open, and a reload comes back to it.
class PuzzleBookmark {
 public:
  explicit PuzzleBookmark(Storage& tabStorage);

  void keepRated(const std::string& address, const coach::Problem& problem);
  void keepMistake(const Position& position);
  /// The tab has shown something else.
  void forget();

  /// What was open when the page was last left, until it is forgotten.
  std::optional<coach::Problem> rated(const std::string& address) const;
  std::optional<Position> mistake() const;

 private:
  Storage& storage_;
  Json beforeReload_;
};

}  // namespace reversi
