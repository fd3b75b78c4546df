#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/context.hpp"
#include "app/review/review_view.hpp"
#include "coach/review/report.hpp"
#include "store/open_game.hpp"

namespace reversi {

/// Keeps the engine workers busy with a game's review, and its report up to date.
class Reviewer {
 public:
  /// `onPass` is called each time a pass over the game is complete, and once more when every reason is found.
  Reviewer(Context& context, const OpenGame& open, std::function<void()> onPass);
  Reviewer(const Reviewer&) = delete;
  Reviewer& operator=(const Reviewer&) = delete;

  ReviewState state() const;
  bool hasResults() const { return asked_ && progress_.fraction > 0; }
  const coach::Review& review() const { return review_; }
  const coach::Report& report() const;
  const coach::Review::Progress& progress() const { return progress_; }

  void start();
  void stop();
  void deepen();
  /// Finds the reason for the move of this number next, even while the review is stopped.
  void askWhy(int number);
  /// Takes in the game's stored results, and its played line if that has changed.
  void updateForGame();
  /// Starts or drops searches, as the state and the tab on show call for.
  void dispatch();

 private:
  struct Search {
    coach::Review::Search search;
    Ticket ticket;
    /// Its latest result so far. It is kept only if the search is cut short.
    std::optional<Reply> interim;
  };

  void receive(const coach::Review::Search& search, const Reply& reply);
  void dropSearches();
  void refreshReport();

  Context& context_;
  const OpenGame& open_;
  std::function<void()> onPass_;
  std::vector<Square> line_;
  coach::Review review_;
  /// Made when it is first wanted after a change: far more searches end than frames are drawn.
  mutable std::optional<coach::Report> report_;
  coach::Review::Progress progress_;
  std::vector<Search> searches_;
  bool asked_ = false;
  bool stopped_ = true;
  bool warned_ = false;
};

}  // namespace reversi
