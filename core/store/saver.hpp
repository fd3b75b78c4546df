#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "ports/clock.hpp"
#include "ports/listeners.hpp"
#include "text/message.hpp"

namespace reversi {

struct SaveFailure {
  Message reason;
  /// The database could not even be read. The changes are held in the journal.
  bool held = false;
};

/// Has a journal emptied into the database, one batch at a time, and tries again after a failure, ever more slowly.
class Saver {
 public:
  using Done = std::function<void(std::optional<SaveFailure>)>;
  /// Starts to write a batch. False, with `done` never called, when the journal is empty.
  using SaveBatch = std::function<bool(Done done)>;

  /// `onLoss` is called when changes cannot be kept, once for a run of failures.
  Saver(Clock& clock, SaveBatch saveBatch, std::function<void(Message)> onLoss)
      : clock_(clock), saveBatch_(std::move(saveBatch)), onLoss_(std::move(onLoss)) {}

  /// Call it whenever the journal has gained a change.
  void save();
  /// The journal has a change in memory only.
  void noteJournalRefused() { journalRefused_ = true; }
  /// Calls back once the journal is empty, or the next attempt has failed.
  Ticket whenSaved(Done done);
  /// Why changes are not reaching the database, while they are not.
  const std::optional<SaveFailure>& trouble() const { return trouble_; }

 private:
  void finishBatch(std::optional<SaveFailure> failure);

  Clock& clock_;
  SaveBatch saveBatch_;
  std::function<void(Message)> onLoss_;
  Listeners<std::optional<SaveFailure>> waiting_;
  std::optional<SaveFailure> trouble_;
  bool saving_ = false;
  bool journalRefused_ = false;
  bool warned_ = false;
  int failures_ = 0;
  Ticket retry_;
};

}  // namespace reversi
