#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/view/words.hpp"
#include "ui/kit/ui.hpp"

// The cards that stand beside a board.
namespace reversi::ui {

Rgba gradeColor(const Theme& theme, std::optional<coach::Grade> grade);

/// A side's name and disc count. With an `action`, it is a button of that name, and returns whether it was pressed.
bool playerCard(Ui& ui, Rect rect, Color color, const PlayerView& player, const std::string& action = {});

/// The page's one live status, cut from the top of `area`. `corner` is a small note beside the title.
void statusCard(Ui& ui, Rect& area, const Status& status, const std::string& corner = {});

/// Stands in for the status while a move on a small board awaits its second tap. True when its button confirms it.
bool confirmMoveCard(Ui& ui, Rect& area, Square move);

/// A clickable list of moves that keeps the one on show in sight.
class MoveList {
 public:
  /// The least width of a move, without and with room for what it lost.
  static constexpr float kPlainWidth = 78;
  static constexpr float kWidthWithLoss = 124;

  explicit MoveList(float moveWidth = kPlainWidth) : moveWidth_(moveWidth) {}

  std::optional<NodeId> draw(Ui& ui, Rect rect, const std::vector<MoveEntry>& moves, NodeId shown);

 private:
  float moveWidth_;
  /// What was last scrolled into sight, and in what room.
  int revealed_ = -1;
  Rect revealedIn_;
};

}  // namespace reversi::ui
