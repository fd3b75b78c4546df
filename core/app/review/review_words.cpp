#include "app/review/review_words.hpp"

#include <algorithm>
#include <cstdlib>

#include "notation/move_text.hpp"

namespace reversi {
namespace {

constexpr std::size_t kNamedLineMoves = 6;

}  // namespace

void explain(ReviewCard& card, const coach::MoveReport& move, const Catalogue& text) {
  if (const coach::Reason* reason = move.reason()) {
    card.detail = coach::tell(reason->sentences, text);
    if (reason->theme != coach::Theme::BetterLine) card.theme = reason->theme;
  }
  const auto note = coach::gradeNote(move.position, move.analysis->best.score, move.analysis->played.score);
  if (note) card.notes.push_back(text(*note));
  if (move.provisional) card.notes.push_back(text("review.provisional"));
}

std::string describeLoss(const coach::MoveReport& move, const Catalogue& text) {
  return text(Message(move.analysis->exact() ? "review.lost" : "review.lostAbout").with("count", move.verdict->loss));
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
  if (discs == 0) return text(forBlack.exact ? "review.score.even" : "review.score.aboutEven");
  const Color leader = discs > 0 ? Color::Black : Color::White;
  return text(Message(forBlack.exact ? "review.score.lead" : "review.score.leadAbout")
                  .with("color", colorLabel(leader))
                  .with("count", std::abs(discs)));
}

}  // namespace reversi
