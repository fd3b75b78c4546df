#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "game/game.hpp"
#include "text/message.hpp"

// A game link with more parts: the names, the analysis, and the move to show in Review.
namespace reversi {

struct Study {
  /// It reads as an imported game. The same link always gives the same id, whichever move it shows.
  Game game;
  NodeId shown = GameTree::kRoot;
};

bool isStudyLink(std::string_view fragment);
std::expected<Study, Message> readStudyLink(std::string_view fragment);
std::string writeStudyLink(const Game& game, NodeId shown);

}  // namespace reversi
