#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/play/computer.hpp"
#include "app/play/live_view.hpp"
#include "app/play/result_view.hpp"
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
  /// While the end of the game is on the board.
  std::optional<ResultView> result;
  /// For a newcomer's first moves.
  std::string tip;
  /// An earlier move is on the board, and the computer is to play there.
  bool waitsInThePast = false;
  /// The computer is to play, but another tab has been moving in this game.
  bool waitsForOtherTab = false;
  bool watching = false;
  bool canPause = false;
  bool paused = false;
  std::optional<LiveView> live;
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

/// Explains the rules over the player's first three moves.
void showTip(PlayView& view, const Catalogue& text);
inline constexpr int kMovesWithTips = 6;

/// Adds every move's value, the hint, or both.
void showAdvice(PlayView& view, const Reply& advice, bool allValues, bool hint, const Catalogue& text);

}  // namespace reversi
