#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "archive/seat_sweep.hpp"
#include "store/repository.hpp"

namespace reversi {

/// Deletes games, and with them their live seats, and holds copies so that this can be undone. Commands run in the
/// order given.
class Bin {
 public:
  /// Gets the reason if the work stopped part-way.
  using Done = std::function<void(std::optional<Message>)>;

  Bin(Repository& repository, Profile& profile) : repository_(repository), profile_(profile) {}

  /// How many games an undo would bring back.
  int count() const { return static_cast<int>(copies_.size()); }
  bool isBusy() const { return !tasks_.empty(); }

  void remove(std::vector<GameKey> games, Done done);
  /// Takes a copy of one of the stored game's heads, which is being deleted.
  void keepCopy(const StoredGame& stored, const Fact& head);
  /// Takes a copy of a seat that is being deleted.
  void keepSeat(const Row& seat) { seats_.push_back(seat); }
  /// Deletes the seats whose games were deleted in some other way.
  void sweepSeats(Done done);
  void undo(Done done);
  /// The games so far can no longer be brought back.
  void empty();

 private:
  struct Task {
    enum class Kind { Remove, SweepSeats, Undo };

    Kind kind = Kind::Remove;
    std::vector<GameKey> toRemove;
    std::size_t removed = 0;
    Done done;
  };

  void enqueue(Task task);
  void proceed();
  void removeSlice(Task& task);
  void removeSeats(const Task& task);
  void undoSlice();
  void finishTask(const std::optional<Repository::Failure>& failure);

  Repository& repository_;
  Profile& profile_;
  /// By id and path, as stored text, which takes far less room than a game.
  std::map<std::pair<std::string, std::string>, std::string> copies_;
  std::vector<Row> seats_;
  std::vector<Task> tasks_;
  std::unique_ptr<SeatSweep> sweep_;
  Ticket running_;
};

}  // namespace reversi
