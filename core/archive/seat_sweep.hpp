#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "profile/profile.hpp"
#include "profile/seat_record.hpp"
#include "store/repository.hpp"

namespace reversi {

/// Deletes the seats, and so the secrets and keys, of the live rooms whose games have all been deleted.
class SeatSweep {
 public:
  /// Gets the rows as they were, and may destroy the sweep.
  using Done = std::function<void(std::vector<Row> deleted)>;

  /// With no names it looks at every seat.
  SeatSweep(Repository& repository, Profile& profile, std::optional<std::set<std::string>> names, Done done);

 private:
  void checkNextSeat();
  /// Works back from the latest round, until a game is found that is not deleted.
  void checkRound(const SeatRecord& seat, int round, bool sawDeletion);

  Repository& repository_;
  Profile& profile_;
  Done done_;
  std::vector<SeatRecord> toCheck_;
  std::vector<Row> deleted_;
  Ticket step_;
};

}  // namespace reversi
