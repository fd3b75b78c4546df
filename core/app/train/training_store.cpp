#include "app/train/training_store.hpp"

namespace reversi {
namespace {

constexpr const char* kTrainingName = "training";

}  // namespace

void TrainingStore::refresh() {
  Storage& storage = context_.deviceStorage;
  if (storage.peek(kTrainingName) == stored_) return;
  const auto version = static_cast<int>(*coach::Training().save()["version"].integer());
  storage.load(kTrainingName, version, [this](const Json& document) { return absorb(document); });
  stored_ = storage.peek(kTrainingName);
}

bool TrainingStore::restore(const Json& backup) {
  refresh();
  if (!absorb(backup)) return false;
  save();
  return true;
}

bool TrainingStore::absorb(const Json& document) {
  const auto other = coach::Training::load(document);
  if (other) progress_.merge(*other);
  return other.has_value();
}

void TrainingStore::save() {
  context_.deviceStorage.save(kTrainingName, progress_.save());
  stored_ = context_.deviceStorage.peek(kTrainingName);
}

}  // namespace reversi
