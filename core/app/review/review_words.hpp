#pragma once

#include <string>

#include "app/review/review_view.hpp"

// What the Review tab says about a graded move.
namespace reversi {

/// Puts the move's reason on the card, once there is one, and notes where its grade would surprise or may yet change.
void explain(ReviewCard& card, const coach::MoveReport& move, const Catalogue& text);

/// The move's grade as the title, with its loss and its reason. `number` is its number in the game.
ReviewCard gradeCard(const coach::MoveReport& move, int number, bool withNumbers, const Catalogue& text);

/// In whole discs. None unless the move is graded and lost any.
std::optional<Score> lossOf(const coach::MoveReport& move);

/// "Best: c4 e3 f2 (about +2)".
std::string describeBestLine(const coach::MoveReport& move, bool withValue, const Catalogue& text);

/// "Black +4" or "Even" where that is proved, and otherwise "Black about +4" or "About even".
std::string describeLead(Score forBlack, const Catalogue& text);

}  // namespace reversi
