#include "store/saver.hpp"

#include <algorithm>

namespace reversi {
namespace {

constexpr Milliseconds kFirstRetry = 1000;
constexpr int kMostRetryDoublings = 6;

}  // namespace

void Saver::save() {
  if (saving_) return;
  saving_ = saveBatch_([this](std::optional<SaveFailure> failure) { finishBatch(std::move(failure)); });
  if (saving_) return;
  journalRefused_ = false;
  waiting_.notifyAndDrop(std::nullopt);
}

Ticket Saver::whenSaved(Done done) {
  // With an empty journal the answer is known at once, but a callback never runs during the call that asked.
  if (!saving_) retry_ = clock_.after(0, [this] { save(); });
  return waiting_.add(std::move(done));
}

void Saver::finishBatch(std::optional<SaveFailure> failure) {
  saving_ = false;
  trouble_ = std::move(failure);
  if (!trouble_) {
    failures_ = 0;
    warned_ = false;
    return save();
  }
  // While the journal holds the changes, a database that is only out of reach costs nothing yet.
  if (!warned_ && (journalRefused_ || !trouble_->held)) {
    warned_ = true;
    onLoss_(trouble_->reason);
  }
  retry_ = clock_.after(kFirstRetry << std::min(failures_, kMostRetryDoublings), [this] { save(); });
  ++failures_;
  waiting_.notifyAndDrop(trouble_);
}

}  // namespace reversi
