#include "archive/bin.hpp"

#include <algorithm>
#include <iterator>

#include "profile/collections.hpp"
#include "store/stored_format.hpp"

namespace reversi {
namespace {

constexpr std::size_t kGamesPerBinSlice = 200;

}  // namespace

void Bin::remove(std::vector<GameKey> games, Done done) {
  if (!games.empty()) enqueue({.toRemove = std::move(games), .done = std::move(done)});
}

void Bin::keepCopy(const StoredGame& stored, const Fact& head) {
  StoredGame copy = stored;
  copy.games = Facts({head});
  copies_[{stored.id, head.path}] = writeStoredGame(copy);
}

void Bin::sweepSeats(Done done) { enqueue({.kind = Task::Kind::SweepSeats, .done = std::move(done)}); }

void Bin::undo(Done done) { enqueue({.kind = Task::Kind::Undo, .done = std::move(done)}); }

void Bin::empty() {
  copies_.clear();
  seats_.clear();
}

void Bin::enqueue(Task task) {
  tasks_.push_back(std::move(task));
  if (tasks_.size() == 1) proceed();
}

void Bin::proceed() {
  Task& task = tasks_.front();
  if (task.removed < task.toRemove.size()) return removeSlice(task);
  if (task.kind != Task::Kind::Undo) return removeSeats(task);
  if (!copies_.empty()) return undoSlice();
  for (const Row& seat : seats_) profile_.bringBack(kSeats, seat);
  seats_.clear();
  finishTask(std::nullopt);
}

void Bin::removeSlice(Task& task) {
  std::vector<GameKey> keys;
  std::vector<std::string> ids;
  for (; task.removed < task.toRemove.size() && keys.size() < kGamesPerBinSlice; ++task.removed) {
    keys.push_back(task.toRemove[task.removed]);
    ids.push_back(keys.back().id);
  }
  const auto erase = [this, keys](std::size_t index, FoundGame& game) {
    if (!game && game.error() == Unread::Damaged) game = StoredGame{.id = keys[index].id};
    if (!game) return;
    for (const Fact* head : game->heads()) {
      if (!keys[index].names(*head)) continue;
      keepCopy(*game, *head);
      return game->erase(std::string(head->path));
    }
  };
  running_ = repository_.update(ids, erase, [this](const auto& failure) { failure ? finishTask(failure) : proceed(); });
}

void Bin::removeSeats(const Task& task) {
  std::optional<std::set<std::string>> rooms;
  if (task.kind == Task::Kind::Remove) rooms.emplace();
  for (const GameKey& game : task.toRemove) rooms->insert(SeatRecord::nameIn(game.id));
  sweep_ =
      std::make_unique<SeatSweep>(repository_, profile_, std::move(rooms), [this](const std::vector<Row>& deleted) {
        seats_.insert(seats_.end(), deleted.begin(), deleted.end());
        finishTask(std::nullopt);
      });
}

void Bin::undoSlice() {
  const auto end = std::next(copies_.begin(), std::min<std::ptrdiff_t>(count(), kGamesPerBinSlice));
  const std::vector slice(copies_.begin(), end);
  std::vector<std::string> ids;
  for (const auto& entry : slice) ids.push_back(entry.first.first);
  const auto bringBack = [slice](std::size_t index, FoundGame& game) {
    const StoredGame copy = *readStoredGame(slice[index].second);
    if (!game && game.error() != Unread::Newer) game = copy;
    if (game) game->bringBack(copy);
  };
  running_ = repository_.update(ids, bringBack, [this, slice](const auto& failure) {
    // Without the deletion's revision in sight, what the journal holds may not outrank it.
    if (failure) return finishTask(failure);
    for (const auto& entry : slice) copies_.erase(entry.first);
    proceed();
  });
}

void Bin::finishTask(const std::optional<Repository::Failure>& failure) {
  const Done done = std::move(tasks_.front().done);
  tasks_.erase(tasks_.begin());
  const bool more = !tasks_.empty();
  done(failure ? std::optional(failure->reason) : std::nullopt);
  if (more) proceed();
}

}  // namespace reversi
