#pragma once

#include <memory>
#include <optional>

#include "app/context.hpp"
#include "app/games/library.hpp"
#include "app/play/play_controller.hpp"
#include "app/train/train_controller.hpp"

namespace reversi {

class ReviewSession;

/// Decides which game the Review tab shows: the last one opened, or the game in play once that has moved on.
class ReviewController {
 public:
  ReviewController(Context& context, Library& library, PlayController& play, TrainController& trainer);
  ~ReviewController();

  /// There is one from the first time that the tab is shown. Opening another game replaces it.
  ReviewSession& session() { return *session_; }
  bool showsPlayedGame() const;

  /// Shows the Review tab and reviews the game in play.
  void reviewPlayedGame();
  void showPlayedGame();
  /// Shows the Review tab and reviews the game.
  void open(KeptGame game);
  /// Opens the editor's position, if it can be played.
  void finishEditing();

 private:
  void replaceSession(KeptGame game);
  void followTab();

  Context& context_;
  Library& library_;
  PlayController& play_;
  TrainController& trainer_;
  std::shared_ptr<ReviewSession> session_;
  /// The game in play as it stood when the session began.
  std::string playedThen_;
  bool onShow_ = false;
};

}  // namespace reversi
