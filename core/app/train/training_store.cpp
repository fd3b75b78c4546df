#include "app/train/training_store.hpp"

namespace reversi {
namespace {

constexpr coach::Time kSecondsInDay = 86'400;

}  // namespace

template <typename Facts>
void MergedDocument<Facts>::refresh() {
  if (storage_.peek(name_) == stored_) return;
  storage_.load(name_, Facts::kVersion, [this](const Json& document) { return absorb(document); });
  stored_ = storage_.peek(name_);
}

template <typename Facts>
void MergedDocument<Facts>::change(const std::function<void(Facts&)>& apply) {
  refresh();
  apply(facts_);
  save();
}

template <typename Facts>
Json MergedDocument<Facts>::backUp() {
  refresh();
  return facts_.save();
}

template <typename Facts>
bool MergedDocument<Facts>::restore(const Json& backup) {
  refresh();
  if (!absorb(backup)) return false;
  save();
  return true;
}

template <typename Facts>
bool MergedDocument<Facts>::absorb(const Json& document) {
  const auto other = Facts::load(document);
  if (other) facts_.merge(*other);
  return other.has_value();
}

template <typename Facts>
void MergedDocument<Facts>::save() {
  storage_.save(name_, facts_.save());
  stored_ = storage_.peek(name_);
}

template class MergedDocument<coach::Training>;
template class MergedDocument<coach::Results>;
template class MergedDocument<coach::Repertoire>;

void TrainingStore::refresh() {
  progress.refresh();
  results.refresh();
  repertoire.refresh();
}

void TrainingStore::markSolved(const std::string& problemId) {
  progress.change([&](coach::Training& facts) { facts.markSolved(problemId); });
}

void TrainingStore::markFinished(const std::string& lessonId) {
  progress.change([&](coach::Training& facts) { facts.markFinished(lessonId); });
}

int TrainingStore::recordRatedTry(const coach::Problem& problem, bool solved) {
  results.refresh();
  const int before = results->rating();
  results.change([&](coach::Results& facts) { facts.add(coach::Attempt{now(), solved, problem.rating, problem.id}); });
  return results->rating() - before;
}

void TrainingStore::recordDailyTurns(coach::Day day, const std::vector<coach::Found>& turns, bool finished) {
  results.change([&](coach::Results& facts) {
    facts.addUnfinished(day, turns);
    if (finished) facts.add(day, {now(), zone(), facts.unfinishedOn(day)});
  });
}

coach::PersonalPuzzle TrainingStore::recordMistakeAnswer(const Position& position, bool solved) {
  // Progress only ever gains puzzles, so one that has been asked is always there.
  progress.change([&](coach::Training& facts) {
    if (facts.puzzleAt(position)->isDue(now())) facts.recordAttempt(position, solved, now());
  });
  return *progress->puzzleAt(position);
}

void TrainingStore::removeMistake(const Position& position) {
  progress.change([&](coach::Training& facts) { facts.dismiss(position, now()); });
}

void TrainingStore::recordOpeningAnswer(const Position& position, bool right) {
  repertoire.change([&](coach::Repertoire& facts) { facts.recordAttempt(position, right, now()); });
}

void TrainingStore::removeOpening(const coach::Repertoire::Prepared& line) {
  repertoire.change([&](coach::Repertoire& facts) { facts.remove(line); });
}

coach::Day TrainingStore::today() const { return static_cast<coach::Day>(localTime() / kSecondsInDay); }

coach::Time TrainingStore::untilMidnight() const { return kSecondsInDay - localTime() % kSecondsInDay; }

}  // namespace reversi
