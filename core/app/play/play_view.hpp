#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/play/computer.hpp"
#include "app/view/board_view.hpp"
#include "app/view/words.hpp"
#include "store/open_game.hpp"

namespace reversi {

/// All that the Play screen shows.
struct PlayView {
  BoardView board;
  ByColor<PlayerView> players;
  /// The computer players' levels, while they can be changed.
  ByColor<std::optional<Level>> levels;
  Status status;
  std::vector<MoveEntry> moves;
  NodeId shown = GameTree::kRoot;
  NodeId latest = GameTree::kRoot;
  /// "Move 25".
  std::string moveCaption;

  bool finished = false;
  std::optional<Level> suggestedLevel;
  /// An earlier move is on the board, and the computer is to play there.
  bool waitsInThePast = false;
  /// The computer is to play, but another tab has been moving in this game.
  bool waitsForOtherTab = false;
  bool watching = false;
  bool paused = false;
  std::optional<ComputerTurn::Progress> thinking;
  bool engineTrouble = false;
  bool canFallBack = false;

  bool canUndo = false;
  bool canRedo = false;
  bool canHint = false;
  /// The sides that can resign here.
  std::vector<Color> resigners;
};

/// The part of the view that follows from the game alone.
PlayView viewGame(const OpenGame& open, bool humanTurn, const Catalogue& text);

/// Adds every move's value, the hint, or both.
void showAdvice(PlayView& view, const Reply& advice, bool allValues, bool hint, const Catalogue& text);

}  // namespace reversi
