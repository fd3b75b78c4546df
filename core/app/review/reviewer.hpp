#pragma once

#include <functional>
#include <vector>

#include "app/context.hpp"
#include "app/review/studied_game.hpp"
#include "coach/report.hpp"

namespace reversi {

/// Keeps the engine workers busy with a game's review, and its report up to date.
class Reviewer {
 public:
  enum class State { Unasked, Running, Stopped, Finished };

  /// `onPass` is called each time a pass over the game is complete.
  Reviewer(Context& context, const StudiedGame& game, std::function<void()> onPass);
  Reviewer(const Reviewer&) = delete;
  Reviewer& operator=(const Reviewer&) = delete;

  State state() const;
  const coach::Review& review() const { return review_; }
  const coach::Report& report() const { return report_; }
  const coach::Review::Progress& progress() const { return progress_; }

  void start();
  void stop();
  void deepen();
  /// Takes in stored results, or tells the player why it cannot.
  void restore(const Json& saved);
  /// Turns to the game's new main line, keeping what is known about it.
  void follow(const StudiedGame& game);
  /// Starts or drops searches, as the state and the tab on show call for.
  void dispatch();

 private:
  struct Search {
    int id;
    Ticket ticket;
  };

  void receive(const Reply& reply);
  void dropSearches();
  void refreshReport();

  Context& context_;
  std::function<void()> onPass_;
  coach::Review review_;
  /// These two go over every position of the game, which is too slow for each drawing of a large board.
  coach::Report report_;
  coach::Review::Progress progress_;
  /// The reviews of lines that were the main line before, in case one of them is promoted again.
  std::vector<Json> formerLines_;
  std::vector<Search> searches_;
  int lastId_ = 0;
  bool asked_ = false;
  bool stopped_ = true;
};

}  // namespace reversi
