#include "app/train/problem_drill.hpp"

#include <algorithm>

#include "app/train/daily.hpp"
#include "coach/review/grading.hpp"

namespace reversi {
namespace {

using ProblemState = coach::ProblemRun::State;

constexpr std::ptrdiff_t kRefutationShown = 3;

/// What a wrong move allows, without the part that says what to play instead. Empty if no reason can be told so.
std::string faultAlone(const std::vector<coach::Reason>& reasons, Color player, std::initializer_list<Square> secrets,
                       const Catalogue& text) {
  for (const coach::Reason& reason : reasons) {
    if (reason.missed) continue;
    const Message whole = coach::spokenTo(player, reason.sentence);
    std::string fault = text(whole.key == "coach.why.both" ? whole.arguments.front().nested.front() : whole);
    if (std::ranges::none_of(secrets, [&](Square secret) { return fault.contains(secret.name()); })) return fault;
  }
  return "";
}

}  // namespace

DrillView ProblemDrill::describe() const {
  const Catalogue& text = context_.text;
  DrillView view{.board = viewBoard(run_.game(), run_.node(), run_.state() == ProblemState::Asking),
                 .offers = {{.action = DrillAction::Hint, .label = "play.hint", .enabled = false}}};
  view.board.showLegalMoves = context_.settings().showLegalMoves;
  switch (run_.state()) {
    case ProblemState::Asking: describeQuestion(view); break;
    case ProblemState::Checking: view.status = {text("train.checking"), narrate(run_.game(), run_.node())}; break;
    case ProblemState::Refuted: describeRefutation(view); break;
    case ProblemState::Sidetracked:
      view.status = {text(Message("train.problem.alsoGood").with("square", view.board.lastMove->name())),
                     text("train.problem.another")};
      view.offers = {{DrillAction::TakeBack, "train.takeBack", true}};
      break;
    case ProblemState::Showing:
      view.status = {text("train.right"), narrate(run_.game(), run_.node()), Status::Tone::Good};
      break;
    case ProblemState::Solved: describeSolution(view); break;
  }
  frame(view);
  return view;
}

void ProblemDrill::describeQuestion(DrillView& view) const {
  const Catalogue& text = context_.text;
  view.offers.front().enabled = true;
  if (isAtStart()) {
    view.status = {text(describeTask(run_.problem())), text("train.problem.rules")};
  } else {
    view.status = {text("train.puzzle.stillWinning"), narrate(run_.game(), run_.node()), Status::Tone::Good};
  }
  if (!showsHint_) return;
  view.board.marks = {{run_.answer(), Mark::Kind::Best, "", text("square.best")}};
  view.status.title = text(Message("train.playThis").with("square", run_.answer().name()));
}

void ProblemDrill::describeRefutation(DrillView& view) const {
  const Catalogue& text = context_.text;
  const coach::Analysis& tried = run_.tried();
  const Square move = tried.played.moves.front();
  const auto shown = std::min(std::ssize(tried.played.moves), 1 + kRefutationShown);
  const std::vector<Square> refutation(tried.played.moves.begin() + 1, tried.played.moves.begin() + shown);
  view.board.marks = {{move, Mark::Kind::Bad, "", text("train.square.wrong")}};
  view.board.lastFlips = {};
  markLine(view.board, refutation);

  std::vector<std::string> sentences;
  const std::string fault = faultAlone(reasons_, run_.player(), {run_.answer(), tried.best.moves.front()}, text);
  if (!fault.empty()) sentences.push_back(fault);
  const int loss = coach::discsLost(tried.best.score, tried.played.score);
  sentences.push_back(
      text(Message(tried.exact() ? "train.problem.costs" : "train.problem.costsAbout").with("count", loss)));
  if (!refutation.empty()) sentences.push_back(text("train.puzzle.refutation"));
  view.status = {text(Message("train.notThat").with("square", move.name())), text.sentences(sentences),
                 Status::Tone::Attention};
  view.offers = {{DrillAction::TakeBack, "train.takeBack", true}};
}

void ProblemDrill::describeSolution(DrillView& view) const {
  const Catalogue& text = context_.text;
  const coach::Reason& reason = reasons_.front();
  std::string why = text(coach::spokenTo(run_.player(), reason.sentence));
  if (!reason.missed) {
    why = text.sentences({text(Message("train.problem.tempting").with("square", reason.played.front().name())), why});
  }
  view.status = {text(describeResult(run_.turns())), why, Status::Tone::Good};
  view.board.lastFlips = {};
  // The marks of an idea that the wrong move fell for belong to a line that is not on the board.
  for (const Square square : reason.missed ? reason.marks : SquareSet()) {
    view.board.marks.push_back({square, Mark::Kind::Note, "", text("train.square.marked")});
  }
  view.offers = {{DrillAction::Restart, "train.again"}};
}

void ProblemDrill::play(Square move) {
  showsHint_ = false;
  run_.play(move);
  announce(run_.game()[run_.node()]);
  settle();
}

void ProblemDrill::perform(DrillAction action) {
  showsHint_ = action == DrillAction::Hint;
  if (showsHint_) run_.takeHint();
  if (action == DrillAction::TakeBack) run_.takeBack();
  if (action == DrillAction::Restart) run_ = coach::ProblemRun(run_.problem());
  record();
}

void ProblemDrill::proceed() {
  if (run_.state() == ProblemState::Checking) {
    search(run_.request(), [this](const Reply& reply) {
      if (!run_.accept(reply)) return searchAgainSoon();
      settle();
    });
  } else if (run_.state() == ProblemState::Showing) {
    timer_ = context_.clock.after(pauseAfter(run_.game()[run_.node()]), [this] {
      run_.advance();
      announce(run_.game()[run_.node()]);
      settle();
      proceed();
    });
  }
}

void ProblemDrill::settle() {
  if (run_.state() == ProblemState::Refuted) {
    reasons_ = coach::reasonsFor(run_.question(), run_.tried());
    context_.playSound(Sound::Refused);
  } else if (isSolved()) {
    reasons_ = {run_.problem().reason()};
    context_.playSound(Sound::Win);
  }
  record();
}

void UnitDrill::frame(DrillView& view) const {
  const Catalogue& text = context_.text;
  view.title = unit_.lesson.title.in(text);
  view.caption = text(describePlace(unit_, index_));
  if (isAtStart()) view.status.detail = unit_.task.in(text);
  if (!isSolved()) {
    view.offers.insert(view.offers.begin(), {DrillAction::Onward, "train.skip"});
    return;
  }
  if (run().usedHint()) view.note = text("train.unit.hinted");
  view.offers.push_back({DrillAction::Onward, "train.next", true});
}

void UnitDrill::record() {
  if (!isSolved() || run().usedHint()) return;
  store_.progress.change([this](coach::Training& progress) { progress.markSolved(run().problem().id); });
}

void RatedDrill::frame(DrillView& view) const {
  const Catalogue& text = context_.text;
  const coach::Problem& problem = run().problem();
  view.title = tellsTheme_ || isSolved() ? text(coach::themeLabel(problem.theme)) : text("train.rated.one");
  const int rating = store_.results->rating();
  view.caption =
      text(change_ ? Message("train.rated.changed").with("rating", rating).with("change", signedDiscs(*change_))
                   : Message("train.rated.yours").with("rating", rating));
  if (!isSolved()) {
    view.offers.insert(view.offers.begin(), {DrillAction::Onward, "train.skip"});
    return;
  }
  view.note = text(Message("train.rated.level").with("rating", problem.rating));
  view.offers.push_back({DrillAction::Onward, "train.puzzle.next", true});
}

void RatedDrill::record() {
  const coach::Problem& problem = run().problem();
  if (store_.results->hasAttempted(problem.id) || (run().isFlawless() && !isSolved())) return;
  store_.results.change([&](coach::Results& results) {
    const int before = results.rating();
    results.add(coach::Attempt{store_.now(), run().isFlawless(), problem.rating, problem.id});
    change_ = results.rating() - before;
  });
}

void DailyDrill::frame(DrillView& view) const {
  const Catalogue& text = context_.text;
  const coach::DailyResult* result = store_.results->resultOn(day_);
  view.title = text("train.daily.title");
  view.caption = result == nullptr ? date_ : text.list({date_, text(describeResult(result->turns))});
  if (result == nullptr) return;
  if (!isSolved()) {
    view.offers.insert(view.offers.begin(), {DrillAction::Share, "train.daily.share"});
    return;
  }
  view.status.title = text(describeResult(result->turns));
  view.caption = date_;
  view.week = viewWeek(*store_.results, store_.today(), text);
  view.offers = {{DrillAction::Share, "train.daily.share"}, {DrillAction::Onward, "train.morePuzzles", true}};
}

void DailyDrill::record() {
  if (store_.results->resultOn(day_) != nullptr || (run().isFlawless() && !isSolved())) return;
  store_.results.change([this](coach::Results& results) {
    results.addUnfinished(day_, run().turns());
    if (isSolved()) results.add(day_, {store_.now(), store_.zone(), results.unfinishedOn(day_)});
  });
}

void DailyDrill::perform(DrillAction action) {
  if (action != DrillAction::Share) return ProblemDrill::perform(action);
  const std::string result = shareText(*store_.results, day_, date_, context_.text);
  context_.share(result + '\n' + context_.addressOf("#train/daily"), Message("train.daily.copied"));
}

Message describePlace(const coach::Unit& unit, int index) {
  return Message("train.unit.place").with("number", index + 1).with("total", std::ssize(unit.positions));
}

Message describeTask(const coach::Problem& problem) {
  return Message(problem.isOnlyWin ? "train.puzzle.task" : "train.problem.task")
      .with("color", colorLabel(problem.position.toMove()));
}

}  // namespace reversi
