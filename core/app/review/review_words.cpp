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

ReviewCard gradeCard(const coach::MoveReport& move, int number, bool withNumbers, const Catalogue& text) {
  ReviewCard card;
  std::string grade;
  if (move.forced) grade = text("review.forced");
  if (move.given) grade = text("review.given");
  if (const auto& verdict = move.verdict) {
    card.grade = verdict->grade;
    grade = text(coach::gradeLabel(verdict->grade));
    if (const auto loss = lossOf(move); loss && withNumbers) card.corner = text(describeLoss(*loss));
    explain(card, move, text);
    if (move.reason() == nullptr) card.notes.push_back(describeBestLine(move, withNumbers, text));
  }
  card.title = text(Message(grade.empty() ? "review.title.move" : "review.title.graded")
                        .with("number", number)
                        .with("square", move.move.name())
                        .with("grade", grade));
  return card;
}

std::optional<Score> lossOf(const coach::MoveReport& move) {
  if (!move.verdict || move.verdict->loss == 0) return std::nullopt;
  return Score{move.verdict->loss * Score::kPerDisc, move.analysis->exact()};
}

std::string describeBestLine(const coach::MoveReport& move, bool withValue, const Catalogue& text) {
  auto [moves, score] = move.analysis->best;
  moves.resize(std::min(moves.size(), kNamedLineMoves));
  return text(Message(withValue ? "review.best" : "review.bestLine")
                  .with("line", writeMoves(moves, " "))
                  .with("value", describeValue(score)));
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
