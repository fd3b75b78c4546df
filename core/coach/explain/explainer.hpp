#pragma once

#include "coach/explain/lab.hpp"
#include "coach/explain/reasons.hpp"

// Finds causes by experiment. It searches, so it runs where the engine does: in the worker, or in a command.
namespace reversi::coach {

/// Why the played move is worse than the best or, if it is about as good, what it does. If several causes hold, one
/// of the `lead` theme comes first.
Reason reasonFor(const Position& position, const Analysis& analysis, Lab& lab, std::optional<Theme> lead = {});

/// What the other side would do if the side to move passed. No sentence if it has no move.
std::vector<Message> threatIn(const Position& position, Lab& lab);

/// The final reply to a `reasonRequest` or a `threatRequest`.
Reply answerReasonRequest(const Request& request, const SearchFunction& search);

}  // namespace reversi::coach
