#pragma once

#include <optional>
#include <string>

#include "app/context.hpp"
#include "coach/training.hpp"

namespace reversi {

/// The player's training progress on this device. Every change starts from what all tabs have stored.
class TrainingStore {
 public:
  explicit TrainingStore(Context& context) : context_(context) {}

  /// As of the last `refresh()` or change.
  const coach::Training& progress() const { return progress_; }
  coach::Time now() const { return context_.clock.date() / 1000; }

  /// Merges in what is stored, if that is new.
  void refresh();
  template <typename Change>
  void change(const Change& apply) {
    refresh();
    apply(progress_);
    save();
  }
  /// False, with nothing changed, when the backup's copy cannot be read.
  bool restore(const Json& backup);

 private:
  bool absorb(const Json& document);
  void save();

  Context& context_;
  coach::Training progress_;
  /// The stored text as this tab last read or wrote it.
  std::optional<std::string> stored_;
};

}  // namespace reversi
