#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ports/clock.hpp"
#include "ports/listeners.hpp"
#include "ports/profile_database.hpp"
#include "profile/row.hpp"
#include "text/message.hpp"

namespace reversi {

/// Those rows of one collection that a page keeps in memory, and in step with the database: all, or some by key.
class HeldRows {
 public:
  using Done = std::function<void(const std::optional<Message>& failure)>;
  /// Gets the held rows that have changed. With none, only rows that are not held have.
  using Watcher = std::function<void(const std::vector<const Row*>& changed)>;

  HeldRows(std::string collection, ProfileDatabase& database, Clock& clock)
      : collection_(std::move(collection)), database_(database), clock_(clock) {}

  /// A key that nothing is stored under has a row of revision 0 without a value.
  const std::map<std::string, Row>& rows() const { return rows_; }
  /// The whole collection has been read at least once.
  bool hasReadAll() const { return hasReadAll_; }
  /// While all are held, the last write that has been read.
  ProfileDatabase::Stamp stamp() const { return stamp_; }

  void holdAll() { holdsAll_ = true; }
  const Row& hold(const std::string& key);
  /// Calls back once all that the database has by now has been read.
  Ticket catchUp(Done done);
  void changedElsewhere();
  /// Merges in those of the copies that are held.
  void takeIn(const std::vector<Row>& copies);
  Ticket watch(Watcher watcher) { return watchers_.add(std::move(watcher)); }

 private:
  void startReading();
  void readNextPage();
  void readHeldKeys();
  void finishReading(const std::optional<Message>& failure);

  std::string collection_;
  ProfileDatabase& database_;
  Clock& clock_;
  std::map<std::string, Row> rows_;
  bool holdsAll_ = false;
  bool hasReadAll_ = false;
  ProfileDatabase::Stamp stamp_ = 0;
  Listeners<const std::vector<const Row*>&> watchers_;
  Listeners<const std::optional<Message>&> waiting_;
  std::optional<Ticket> reading_;
  /// The reading that is under way may miss something.
  bool mustReadAgain_ = false;
  Ticket retry_;
};

}  // namespace reversi
