#include "profile/held_rows.hpp"

#include "store/repository.hpp"

namespace reversi {
namespace {

/// Few enough for one short task of the page's thread.
constexpr int kRowsPerRead = 250;
constexpr Milliseconds kReadAgainAfter = 5000;

}  // namespace

const Row& HeldRows::hold(const std::string& key) {
  return rows_.try_emplace(key, Row{collection_, key}).first->second;
}

Ticket HeldRows::catchUp(Done done) {
  startReading();
  return waiting_.add(std::move(done));
}

void HeldRows::changedElsewhere() {
  if (holdsAll_ || !rows_.empty()) startReading();
  if (!holdsAll_) watchers_.notify({});
}

void HeldRows::takeIn(const std::vector<Row>& copies) {
  std::vector<const Row*> changed;
  bool othersChanged = false;
  for (const Row& copy : copies) {
    if (copy.collection != collection_) continue;
    if (!holdsAll_ && !rows_.contains(copy.key)) {
      othersChanged = true;
      continue;
    }
    const Row before = hold(copy.key);
    Row& row = rows_.at(copy.key);
    row.merge(copy);
    if (row != before) changed.push_back(&row);
  }
  if (othersChanged || !changed.empty()) watchers_.notify(changed);
}

void HeldRows::startReading() {
  mustReadAgain_ = reading_.has_value();
  if (reading_) return;
  holdsAll_ ? readNextPage() : readHeldKeys();
}

void HeldRows::readNextPage() {
  reading_ = database_.rowsSince(collection_, stamp_, kRowsPerRead, [this](const auto& page) {
    if (!page) return finishReading(explainDatabaseError(page.error()));
    stamp_ = page->stamp;
    const bool isLast = std::ssize(page->texts) < kRowsPerRead;
    hasReadAll_ = hasReadAll_ || isLast;
    takeIn(Row::readAll(page->texts));
    isLast ? finishReading(std::nullopt) : readNextPage();
  });
}

void HeldRows::readHeldKeys() {
  std::vector<std::string> ids;
  ids.reserve(rows_.size());
  for (const auto& [key, row] : rows_) ids.push_back(row.id());
  reading_ = database_.readRows(ids, [this](const auto& texts) {
    if (!texts) return finishReading(explainDatabaseError(texts.error()));
    takeIn(Row::readAll(*texts));
    finishReading(std::nullopt);
  });
}

void HeldRows::finishReading(const std::optional<Message>& failure) {
  reading_.reset();
  if (!failure && mustReadAgain_) return startReading();
  if (failure) retry_ = clock_.after(kReadAgainAfter, [this] { startReading(); });
  waiting_.notifyAndDrop(failure);
}

}  // namespace reversi
