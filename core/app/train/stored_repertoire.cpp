#include "app/train/stored_repertoire.hpp"

#include "profile/collections.hpp"

namespace reversi {

void StoredRepertoire::load() {
  if (!tickets_.empty()) return;
  keepInStep(kOpenings, &StoredRepertoire::takeInLine);
  keepInStep(kRehearsals, &StoredRepertoire::takeInSchedule);
}

coach::Repertoire::Added StoredRepertoire::add(const coach::Repertoire::Prepared& line) {
  load();
  const coach::Repertoire::Added outcome = repertoire_.outcomeOfAdding(line);
  if (outcome != coach::Repertoire::Added::New) return outcome;
  const auto replaced = repertoire_.linesContinuedBy(line);
  profile_.change(kOpenings, line.name(), line);
  for (const coach::Repertoire::Prepared& shorter : replaced) remove(shorter);
  return outcome;
}

void StoredRepertoire::remove(const coach::Repertoire::Prepared& line) { profile_.remove(kOpenings, line.name()); }

void StoredRepertoire::recordAnswer(const Position& position, bool right, coach::Time now) {
  const std::string key = coach::Repertoire::nameOf(position);
  const coach::Schedule before = profile_.find(kRehearsals, key).value_or(coach::Schedule());
  coach::Schedule after = before;
  after.record(right, now);
  if (after != before) profile_.change(kRehearsals, key, after);
}

void StoredRepertoire::keepInStep(const Collection& collection, void (StoredRepertoire::*takeIn)(const Row&)) {
  tickets_.push_back(profile_.watch(collection, [this, takeIn](const std::vector<const Row*>& changed) {
    for (const Row* row : changed) (this->*takeIn)(*row);
    if (isLoaded()) onChange_();
  }));
  tickets_.push_back(profile_.load(collection, [this](const auto& /*failure*/) {
    ++collectionsLoaded_;
    onChange_();
  }));
}

void StoredRepertoire::takeInLine(const Row& row) {
  repertoire_.erase(row.key);
  if (const auto line = kOpenings.read(row.value())) repertoire_.insert(*line);
}

void StoredRepertoire::takeInSchedule(const Row& row) {
  repertoire_.setSchedule(row.key, kRehearsals.read(row.value()).value_or(coach::Schedule()));
}

}  // namespace reversi
