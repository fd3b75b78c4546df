#include "app/train/sprint_drill.hpp"

#include <algorithm>

namespace reversi {
namespace {

constexpr Milliseconds kSprintSecond = 1000;
constexpr Milliseconds kRightAnswerShown = 500;
constexpr Milliseconds kWrongAnswerShown = 1500;
constexpr Milliseconds kSprintEnding = 30'000;

Countdown countdownOf(Milliseconds left) {
  const Milliseconds seconds = (left + kSprintSecond - 1) / kSprintSecond;
  return {.time = std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60),
          .share = static_cast<float>(left) / coach::Sprint::kMilliseconds,
          .isEnding = left <= kSprintEnding};
}

}  // namespace

SprintDrill::SprintDrill(Context& context, TrainingStore& store, PuzzleBookmark& bookmark, const coach::Sprint& sprint,
                         std::vector<coach::Problem> puzzles)
    : Drill(context, store),
      bookmark_(bookmark),
      sprint_(sprint),
      puzzles_(std::move(puzzles)),
      countedAt_(context.clock.now()) {}

DrillView SprintDrill::describe() const {
  const Catalogue& text = context_.text;
  DrillView view{.title = text("train.sprint.title"), .caption = text(describeBestSprint(store_.bestSprint()))};
  if (!sprint_.date) {
    describeStart(view);
  } else if (isOver()) {
    describeEnd(view);
  } else {
    view.caption = text.list({text(Message("train.sprint.score").with("count", sprint_.score)), view.caption});
    view.countdown = countdownOf(timeLeft());
    answer_ ? describeAnswer(view) : describeQuestion(view);
  }
  return view;
}

void SprintDrill::describeStart(DrillView& view) const {
  view.board = viewBoard(Position(), false);
  view.status = {context_.text("train.sprint.ready"), context_.text("train.sprint.rules")};
  view.offers = {{DrillAction::Start, "train.sprint.start", true}};
}

void SprintDrill::describeQuestion(DrillView& view) const {
  const Catalogue& text = context_.text;
  const Position& position = puzzles_[sprint_.answered].position;
  view.board = viewBoard(position, true);
  view.board.showLegalMoves = context_.settings().showLegalMoves;
  view.status = {text(Message("train.problem.task").with("color", colorLabel(position.toMove()))),
                 text(Message(view.countdown->isEnding ? "train.sprint.ending" : "train.sprint.find")
                          .with("number", sprint_.answered + 1))};
}

void SprintDrill::describeAnswer(DrillView& view) const {
  const Catalogue& text = context_.text;
  const coach::Problem& puzzle = puzzles_[sprint_.answered - 1];
  if (answer_->move == puzzle.solution()) {
    GameTree game(puzzle.position);
    const NodeId node = *game.play(GameTree::kRoot, answer_->move);
    view.board = viewBoard(game, node, false);
    view.status = {text("train.right"), text(Message("train.sprint.score").with("count", sprint_.score)),
                   Status::Tone::Good};
    return;
  }
  showSolution(view, puzzle);
  view.board.marks.push_back({answer_->move, Mark::Kind::Bad, "", text("train.square.wrong")});
  view.status = {text(Message("train.notThat").with("square", answer_->move.name())),
                 text(Message("train.sprint.missed").with("square", puzzle.solution().name())),
                 Status::Tone::Attention};
}

void SprintDrill::describeEnd(DrillView& view) const {
  const Catalogue& text = context_.text;
  const char* title = sprint_.isRecord ? "train.sprint.record" : "train.sprint.over";
  view.status = {text(title),
                 text(Message("train.sprint.result").with("solved", sprint_.score).with("total", sprint_.answered)),
                 sprint_.isRecord ? Status::Tone::Good : Status::Tone::Plain};
  view.offers = {{DrillAction::Onward, "train.again", true}};
  // The puzzle that the player last saw.
  const auto last = std::min<std::ptrdiff_t>(sprint_.answered - (answer_ ? 1 : 0), std::ssize(puzzles_) - 1);
  showSolution(view, puzzles_[last]);
  view.note = text(Message("train.sprint.last").with("square", puzzles_[last].solution().name()));
}

void SprintDrill::showSolution(DrillView& view, const coach::Problem& puzzle) const {
  view.board = viewBoard(puzzle.position, false);
  view.board.marks = {{puzzle.solution(), Mark::Kind::Best, "", context_.text("square.best")}};
}

Milliseconds SprintDrill::timeLeft() const {
  if (!sprint_.date) return sprint_.left;
  // The page's own time may stop while the device sleeps, and the calendar may be set back.
  const Milliseconds passed = std::max(context_.clock.now() - countedAt_, context_.clock.date() - *sprint_.date);
  return std::max<Milliseconds>(0, sprint_.left - passed);
}

void SprintDrill::setTimeLeft(Milliseconds left) {
  sprint_.left = std::max<Milliseconds>(0, left);
  sprint_.date = context_.clock.date();
  countedAt_ = context_.clock.now();
  bookmark_.keepSprint(sprint_);
}

void SprintDrill::play(Square move) {
  const bool right = move == puzzles_[sprint_.answered].solution();
  ++sprint_.answered;
  if (right) ++sprint_.score;
  if (sprint_.score > store_.bestSprint()) {
    sprint_.isRecord = true;
    store_.recordSprint(sprint_.score);
  }
  answer_ = {move, context_.clock.now() + (right ? kRightAnswerShown : kWrongAnswerShown)};
  context_.playSound(right ? Sound::Move : Sound::Refused);
  setTimeLeft(timeLeft() - (right ? 0 : coach::Sprint::kMillisecondsPerMiss));
}

void SprintDrill::perform(DrillAction /*start*/) { setTimeLeft(coach::Sprint::kMilliseconds); }

void SprintDrill::proceed() {
  if (!sprint_.date) return;
  // With no time noted as left, no change of the calendar can bring the run back.
  if (isOver()) return setTimeLeft(0);
  const Milliseconds now = context_.clock.now();
  if (answer_ && now >= answer_->shownUntil) answer_.reset();
  Milliseconds delay = (timeLeft() - 1) % kSprintSecond + 1;
  if (answer_) delay = std::min(delay, answer_->shownUntil - now);
  timer_ = context_.clock.after(delay, [this] {
    if (isOver()) context_.playSound(sprint_.isRecord ? Sound::Win : Sound::Pass);
    proceed();
  });
}

Message describeBestSprint(int best) {
  return Message(best == 0 ? "train.sprint.noBest" : "train.sprint.best").with("number", best);
}

}  // namespace reversi
