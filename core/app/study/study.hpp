#pragma once

#include <memory>
#include <optional>

#include "app/context.hpp"
#include "app/library/library.hpp"
#include "app/play/play_controller.hpp"
#include "app/train/trainer.hpp"

namespace reversi {

class StudySession;

/// Decides which game the Review tab shows: the last one opened, or the game in play once that has moved on.
class Study {
 public:
  Study(Context& context, Library& library, PlayController& play, Trainer& trainer);
  ~Study();

  /// There is one from the first time that the tab is shown. Opening another game replaces it.
  StudySession& session() { return *session_; }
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
  Trainer& trainer_;
  std::shared_ptr<StudySession> session_;
  /// The game in play as it stood when the session began.
  std::string playedThen_;
  bool onShow_ = false;
};

}  // namespace reversi
