#pragma once

#include <optional>
#include <string>

#include "app/review/review_view.hpp"

// What the Review tab says about a graded move.
namespace reversi {

/// The reason for an error, or the praise for a best move. Null for any other.
const coach::Reason* ideaOf(const coach::MoveReport& move);

/// Puts the move's idea on the card, and a note where its grade would surprise. `own` is called "you".
void explain(ReviewCard& card, const coach::MoveReport& move, std::optional<Color> own, const Catalogue& text);

/// "Best: c4 e3 f2 (about +2)".
std::string describeBestLine(const coach::MoveReport& move, const Catalogue& text);

/// "Black +4", or "Even".
std::string describeLead(Score forBlack, const Catalogue& text);

}  // namespace reversi
