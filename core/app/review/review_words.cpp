#include "app/review/review_words.hpp"

#include <algorithm>
#include <cstdlib>

#include "notation/move_text.hpp"

namespace reversi {
namespace {

constexpr std::size_t kNamedLineMoves = 6;

}  // namespace

const coach::Reason* ideaOf(const coach::MoveReport& move) {
  if (!move.verdict) return nullptr;
  const auto& idea = move.isError() ? move.verdict->reason : move.verdict->praise;
  return idea ? &*idea : nullptr;
}

void explain(ReviewCard& card, const coach::MoveReport& move, std::optional<Color> own, const Catalogue& text) {
  if (const coach::Reason* idea = ideaOf(move)) {
    card.detail = text(own == move.side() ? coach::spokenTo(*own, idea->sentence) : idea->sentence);
    if (idea->theme != coach::Theme::BetterLine) card.theme = idea->theme;
  }
  const auto note = coach::gradeNote(move.position, move.analysis->best.score, move.analysis->played.score);
  if (note) card.notes.push_back(text(*note));
}

std::string describeBestLine(const coach::MoveReport& move, const Catalogue& text) {
  auto [moves, score] = move.analysis->best;
  moves.resize(std::min(moves.size(), kNamedLineMoves));
  const Message value =
      Message(score.exact ? "square.exactValue" : "square.value").with("value", signedDiscs(score.roundedDiscs()));
  return text(Message("review.best").with("line", writeMoves(moves, " ")).with("value", value));
}

std::string describeLead(Score forBlack, const Catalogue& text) {
  const int discs = forBlack.roundedDiscs();
  if (discs == 0) return text("review.score.even");
  const Color leader = discs > 0 ? Color::Black : Color::White;
  return text(Message("review.score.lead").with("color", colorLabel(leader)).with("count", std::abs(discs)));
}

}  // namespace reversi
