#include "app/review/inquiry.hpp"

#include "app/review/review_words.hpp"

namespace reversi {

void Inquiry::askAbout(Square move) {
  asksThreat_ = false;
  findingThreat_ = {};
  judge_.judge(position_, move);
}

void Inquiry::askThreat() {
  if (asksThreat_ || position_.isOver()) return;
  judge_.stop();
  asksThreat_ = true;
  if (threat_) return;
  findingThreat_ = context_.engines.search(coach::threatRequest(position_),
                                           [this](const Reply& reply) { threat_ = coach::reasonIn(reply); });
}

void Inquiry::show(ReviewView& view) const {
  const Catalogue& text = context_.text;
  view.aside = ReviewView::Aside::Inquiry;
  view.board.tapPlays = false;
  // The error and the better move belong to the position before.
  std::erase_if(view.board.marks, [](const Mark& mark) { return mark.text.empty(); });
  if (const auto& move = judge_.report()) {
    view.card = gradeCard(*move, number_, view.showsNumbers, text);
    if (!move->verdict && !move->forced) view.card.detail = text("inquiry.thinking");
    view.board.marks.push_back({move->move, Mark::Kind::Area, "", text("inquiry.mark")});
  } else if (asksThreat_) {
    view.card = threatCard();
  } else {
    view.card = {.title = text("inquiry.title"), .detail = text(position_.isOver() ? "inquiry.over" : "inquiry.help")};
  }
}

ReviewCard Inquiry::threatCard() const {
  const Catalogue& text = context_.text;
  ReviewCard card{.title = text("inquiry.threat"), .detail = text("inquiry.thinking")};
  if (!threat_) return card;
  const Message none = Message("inquiry.noMove").with("color", colorLabel(opposite(position_.toMove())));
  card.detail = threat_->sentences.empty() ? text(none) : coach::tell(threat_->sentences, text);
  return card;
}

}  // namespace reversi
