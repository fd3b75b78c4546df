#pragma once

#include "core/app/fake_tab.hpp"
#include "notation/move_text.hpp"

namespace reversi {

inline const std::string kTwoPlayers = "#black=human&white=human";

inline std::string movesIn(FakeTab& tab) {
  const Game& game = tab->play.game();
  return writeMoves(game.tree.movesTo(game.cursor));
}

inline void place(FakeTab& tab, std::string_view square) { tab->play.place(squareAt(square)); }

inline void placeAnywhere(FakeTab& tab) { tab->play.place(tab->play.view().board.moves.at(0).square); }

}  // namespace reversi
