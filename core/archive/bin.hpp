#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "store/repository.hpp"

namespace reversi {

/// Deletes games, and holds copies of them so that this can be undone. Commands run in the order given.
class Bin {
 public:
  /// Gets the reason if the work stopped part-way.
  using Done = std::function<void(std::optional<Message>)>;

  explicit Bin(Repository& repository) : repository_(repository) {}

  /// How many games an undo would bring back.
  int count() const { return static_cast<int>(copies_.size()); }
  bool isBusy() const { return !tasks_.empty(); }

  void remove(std::vector<GameKey> games, Done done);
  /// Takes a copy of one of the stored game's heads, which is being deleted.
  void keepCopy(const StoredGame& stored, const Fact& head);
  void undo(Done done);
  /// The games so far can no longer be brought back.
  void empty() { copies_.clear(); }

 private:
  struct Task {
    /// None for an undo.
    std::vector<GameKey> toRemove;
    std::size_t removed = 0;
    Done done;
  };

  void enqueue(Task task);
  void proceed();
  void removeSlice(Task& task);
  void undoSlice();
  void finishTask(const std::optional<Repository::Failure>& failure);

  Repository& repository_;
  /// By id and path, as stored text, which takes far less room than a game.
  std::map<std::pair<std::string, std::string>, std::string> copies_;
  std::vector<Task> tasks_;
  Ticket running_;
};

}  // namespace reversi
