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

coach::Day TrainingStore::today() const { return static_cast<coach::Day>(localTime() / kSecondsInDay); }

coach::Time TrainingStore::untilMidnight() const { return kSecondsInDay - localTime() % kSecondsInDay; }

}  // namespace reversi
