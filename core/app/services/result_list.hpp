#pragma once

#include <optional>

#include "app/services/archive_client.hpp"
#include "app/services/storage.hpp"
#include "profile/standings.hpp"

namespace reversi {

/// The player's results against the computer. The list grows with use, so the archive holds it and sends the standings.
/// The page keeps a copy of those, and needs no archive until there is a result that the copy lacks.
class ResultList {
 public:
  ResultList(Profile& profile, ArchiveClient& archive, Storage& storage, const Clock& clock);
  ResultList(const ResultList&) = delete;
  ResultList& operator=(const ResultList&) = delete;

  const Standings& standings() const { return standings_; }
  /// Takes a game that has just ended, if it counts.
  void add(const Game& game);
  /// Has the archive send the standings, now and after every change.
  void subscribe();

 private:
  void loadCopy();
  void saveCopy();

  Profile& profile_;
  ArchiveClient& archive_;
  Storage& storage_;
  const Clock& clock_;
  Standings standings_;
  /// The standings have every result that the database had by this stamp.
  Profile::Stamp stamp_ = 0;
  /// The results of the games that earlier releases stored have been found.
  bool swept_ = false;
  Ticket checking_;
  Ticket watching_;
  std::optional<Ticket> subscription_;
};

}  // namespace reversi
