#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/context.hpp"
#include "coach/training/repertoire.hpp"
#include "coach/training/results.hpp"
#include "coach/training/training.hpp"

namespace reversi {

/// Facts in one document of the device's storage. Every change starts from what all tabs have stored.
template <typename Facts>
class MergedDocument {
 public:
  MergedDocument(Storage& storage, const char* name) : storage_(storage), name_(name) {}

  /// As of the last `refresh()` or change.
  const Facts& operator*() const { return facts_; }
  const Facts* operator->() const { return &facts_; }

  /// Merges in what is stored, if that is new.
  void refresh();
  void change(const std::function<void(Facts&)>& apply);
  Json backUp();
  /// False, with nothing changed, when the backup's copy cannot be read.
  bool restore(const Json& backup);

 private:
  bool absorb(const Json& document);
  void save();

  Storage& storage_;
  const char* name_;
  Facts facts_;
  /// The stored text as this tab last read or wrote it.
  std::optional<std::string> stored_;
};

/// What the player has done on the Train tab. The results and the repertoire have documents of their own, because a tab
/// of the first release rewrites "training" without the fields that it does not know.
class TrainingStore {
 public:
  explicit TrainingStore(Context& context)
      : progress(context.deviceStorage, "training"),
        results(context.deviceStorage, "results"),
        repertoire(context.deviceStorage, "repertoire"),
        clock_(context.clock) {}

  void refresh();

  coach::Time now() const { return clock_.date() / 1000; }
  /// In minutes east.
  int zone() const { return static_cast<int>(clock_.zoneOffset() / 60'000); }
  coach::Day today() const;
  coach::Time untilMidnight() const;

  // The drills change what is stored only through these.
  void markSolved(const std::string& problemId);
  void markFinished(const std::string& lessonId);
  /// Returns how far the rating moved.
  int recordRatedTry(const coach::Problem& problem, bool solved);
  /// The day's result is the worst that each turn has gone, up to the first time that it is finished.
  void recordDailyTurns(coach::Day day, const std::vector<coach::Found>& turns, bool finished);
  /// It counts only if the puzzle is due, which after a reload or in a second tab it may no longer be. Returns the
  /// puzzle as it then stands.
  coach::PersonalPuzzle recordMistakeAnswer(const Position& position, bool solved);
  void removeMistake(const Position& position);
  void recordOpeningAnswer(const Position& position, bool right);
  void removeOpening(const coach::Repertoire::Prepared& line);

  int mistakesDue() const { return progress->dueCount(now()); }
  /// The one that is due first, which may be later than now.
  std::optional<coach::PersonalPuzzle> nextMistake() const { return progress->nextPuzzle(now()); }

  MergedDocument<coach::Training> progress;
  MergedDocument<coach::Results> results;
  MergedDocument<coach::Repertoire> repertoire;

 private:
  coach::Time localTime() const { return (clock_.date() + clock_.zoneOffset()) / 1000; }

  const Clock& clock_;
};

}  // namespace reversi
