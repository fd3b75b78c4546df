#pragma once

#include <functional>
#include <utility>

#include "coach/training/repertoire.hpp"
#include "profile/profile.hpp"

namespace reversi {

/// The player's repertoire, kept in step with its rows in the profile.
class StoredRepertoire {
 public:
  StoredRepertoire(Profile& profile, std::function<void()> onChange)
      : profile_(profile), onChange_(std::move(onChange)) {}
  StoredRepertoire(const StoredRepertoire&) = delete;
  StoredRepertoire& operator=(const StoredRepertoire&) = delete;

  /// Reads it, if that has not been begun. It is empty until then.
  void load();
  bool isLoaded() const { return collectionsLoaded_ == 2; }
  const coach::Repertoire& operator*() const { return repertoire_; }
  const coach::Repertoire* operator->() const { return &repertoire_; }

  coach::Repertoire::Added add(const coach::Repertoire::Prepared& line);
  void remove(const coach::Repertoire::Prepared& line);
  /// Records the first answer given.
  void recordAnswer(const Position& position, bool right, coach::Time now);

 private:
  void keepInStep(const Collection& collection, void (StoredRepertoire::*takeIn)(const Row&));
  void takeInLine(const Row& row);
  void takeInSchedule(const Row& row);

  Profile& profile_;
  std::function<void()> onChange_;
  coach::Repertoire repertoire_;
  int collectionsLoaded_ = 0;
  std::vector<Ticket> tickets_;
};

}  // namespace reversi
