#include "archive/seat_sweep.hpp"

#include <utility>

#include "profile/collections.hpp"

namespace reversi {

SeatSweep::SeatSweep(Repository& repository, Profile& profile, std::optional<std::set<std::string>> names, Done done)
    : repository_(repository), profile_(profile), done_(std::move(done)) {
  step_ = profile.load(kSeats, [this, names = std::move(names)](const auto& /*failure*/) {
    for (const auto& [name, row] : profile_.held(kSeats).rows()) {
      if (names && !names->contains(name)) continue;
      if (auto seat = SeatRecord::bestIn(row)) toCheck_.push_back(std::move(*seat));
    }
    checkNextSeat();
  });
}

void SeatSweep::checkNextSeat() {
  if (toCheck_.empty()) {
    const Done done = std::move(done_);
    return done(std::move(deleted_));
  }
  const SeatRecord seat = std::move(toCheck_.back());
  toCheck_.pop_back();
  checkRound(seat, seat.match().number(), false);
}

void SeatSweep::checkRound(const SeatRecord& seat, int round, bool sawDeletion) {
  step_ = repository_.read(seat.gameId(round), [this, seat, round, sawDeletion](const FoundGame& game) {
    const bool isDeleted = game && game->heads().empty();
    // A watcher may have missed a round, and a restore may not have come to its game yet.
    const bool wasNeverHere = !game && game.error() == Unread::Absent;
    if (!isDeleted && !wasNeverHere) return checkNextSeat();
    if (round > 0) return checkRound(seat, round - 1, sawDeletion || isDeleted);
    if (sawDeletion || isDeleted) {
      deleted_.push_back(profile_.row(kSeats, seat.name));
      profile_.remove(kSeats, seat.name);
    }
    checkNextSeat();
  });
}

}  // namespace reversi
