#include "store/repository.hpp"

#include <algorithm>
#include <utility>

#include "store/stored_format.hpp"

namespace reversi {
namespace {

/// Version 1 keyed a game by its bare id. Later ones add this, which sorts after every id, so that a tab of that
/// release can go on writing its own entries. They are merged in, and removed at the game's next change.
constexpr char kKeyMark = '~';
constexpr int kMostConflicts = 10;
constexpr std::size_t kGamesPerFlush = 100;
constexpr Milliseconds kFirstFlushRetry = 1000;
constexpr int kMostFlushDoublings = 6;

}  // namespace

/// One id's share of an update.
struct Repository::Slot {
  std::string text;
  std::string firstText;
  /// The entry of version 1 is part of `game`, so it can go.
  bool absorbsFirst = false;
  FoundGame stored = std::unexpected(Unread::Absent);
  std::optional<StoredGame> journalled;
  FoundGame game = std::unexpected(Unread::Absent);

  /// A good copy stands in for a damaged one, but nothing replaces what a newer version wrote.
  void take(const StoredGame& copy) {
    if (!game && game.error() != Unread::Newer) game = copy;
    if (game && game->start == copy.start) game->merge(copy);
  }

  void assemble(const StoredGame* unsaved) {
    if (!text.empty()) stored = readStoredGame(text);
    game = stored;
    if (!firstText.empty()) {
      const FoundGame first = readStoredGame(firstText);
      if (first) take(*first);
      if (text.empty()) stored = game = first;
      absorbsFirst = first ? game && game->start == first->start : first.error() == Unread::Damaged;
    }
    if (unsaved != nullptr) take(journalled.emplace(*unsaved));
  }

  bool needsWriting() const { return game && (game != stored || (absorbsFirst && !text.empty())); }

  void addChanges(const std::string& id, std::vector<GameDatabase::Change>& changes) const {
    if (!needsWriting()) return;
    const bool empty = game->games.all().empty();
    changes.push_back({{kKeyMark + id, empty ? "" : writeStoredGame(*game), writeSummaries(*game)}, text});
    if (absorbsFirst) changes.push_back({{id}, firstText});
  }
};

struct Repository::Update {
  std::vector<std::string> ids;
  Edit edit;
  Done done;
  std::map<std::string, Slot> slots;
  int conflicts = 0;
  Ticket step;
};

Repository::Repository(GameDatabase& database, KeyValueStore& journalStore, Clock& clock, std::string writer)
    : database_(database), clock_(clock), journal_(journalStore, std::move(writer)) {}

Ticket Repository::read(const std::string& id, std::function<void(FoundGame)> onRead) {
  return database_.read({kKeyMark + id, id}, [this, id, onRead = std::move(onRead)](const auto& texts) {
    Slot slot;
    if (texts) slot = {(*texts)[0], (*texts)[1]};
    slot.assemble(journal_.find(id));
    onRead(slot.game || texts ? std::move(slot.game) : std::unexpected(Unread::Unreachable));
  });
}

bool Repository::write(const StoredGame& game) {
  const bool safe = journal_.write(game);
  journalRefused_ = journalRefused_ || !safe;
  flush();
  announce(&game);
  return safe;
}

void Repository::hold(const StoredGame& game) {
  journal_.hold(game);
  flush();
  announce(&game);
}

Ticket Repository::admit(const StoredGame& arrival, std::function<void(const StoredGame&, const Fact&)> onAdmitted) {
  return read(arrival.id, [this, arrival, onAdmitted = std::move(onAdmitted)](const FoundGame& found) {
    const std::string& path = arrival.heads().front()->path;
    const bool fits = found && found->start == arrival.start;
    StoredGame stored = fits ? *found : arrival;
    if (!fits || !stored.games.reaches(path)) {
      stored.bringBack(arrival);
      write(stored);
    }
    onAdmitted(stored, *stored.successorOf(path));
  });
}

Ticket Repository::update(std::vector<std::string> ids, Edit edit, Done done) {
  auto job = std::make_shared<Update>(Update{std::move(ids), std::move(edit), std::move(done)});
  readFor(*job);
  return Ticket([job] { job->step = {}; });
}

void Repository::readFor(Update& job) {
  job.slots.clear();
  for (const std::string& id : job.ids) job.slots[id];
  std::vector<std::string> keys;
  for (const auto& slot : job.slots) keys.insert(keys.end(), {kKeyMark + slot.first, slot.first});
  job.step = database_.read(keys, [this, &job](const auto& texts) { writeFor(job, texts); });
}

void Repository::writeFor(Update& job, const std::expected<std::vector<std::string>, std::string>& texts) {
  std::size_t next = 0;
  for (auto& [id, slot] : job.slots) {
    if (texts) slot = {(*texts)[next], (*texts)[next + 1]};
    next += 2;
    slot.assemble(journal_.find(id));
  }
  for (std::size_t index = 0; index < job.ids.size(); ++index) job.edit(index, job.slots[job.ids[index]].game);
  if (!texts) return finish(job, Failure{explainDatabaseError(texts.error()), true});

  std::vector<GameDatabase::Change> changes;
  for (const auto& [id, slot] : job.slots) slot.addChanges(id, changes);
  if (changes.empty()) return finish(job, std::nullopt);
  job.step = database_.write(changes, [this, &job](const std::expected<bool, std::string>& made) {
    if (made.value_or(false)) return finish(job, std::nullopt);
    if (made && ++job.conflicts < kMostConflicts) return readFor(job);
    finish(job, Failure{explainDatabaseError(made ? "" : made.error())});
  });
}

void Repository::finish(Update& job, std::optional<Failure> failure) {
  // Those who hear of it may drop the ticket, and the job with it.
  const std::map<std::string, Slot> slots = std::move(job.slots);
  const Done done = std::move(job.done);
  std::vector<const StoredGame*> changed;
  for (const auto& [id, slot] : slots) {
    if (!slot.game) continue;
    if (!failure && slot.journalled) journal_.settle(*slot.journalled);
    const bool holds = failure && failure->held && slot.journalled != *slot.game;
    if (holds) journal_.hold(*slot.game);
    if (holds || (!failure && (slot.needsWriting() || slot.journalled))) changed.push_back(&*slot.game);
  }
  for (const StoredGame* game : changed) announce(game);
  if (failure && failure->held && !changed.empty()) flush();
  done(std::move(failure));
}

void Repository::flush() {
  if (flushing_) return;
  std::vector<std::string> ids;
  for (const StoredGame* game : journal_.all()) {
    if (ids.size() < kGamesPerFlush) ids.push_back(game->id);
  }
  if (ids.empty()) return;
  const auto giveUpOnNewer = [this, ids](std::size_t index, FoundGame& game) {
    if (game) return;
    journal_.abandon(ids[index]);
    if (game.error() != Unread::Newer) return;
    if (onLoss) onLoss(explain(Unread::Newer));
    announce(nullptr);
  };
  flushing_ = update(ids, giveUpOnNewer, [this](std::optional<Failure> failure) { flushed(std::move(failure)); });
}

void Repository::flushed(std::optional<Failure> failure) {
  flushing_.reset();
  trouble_ = std::move(failure);
  if (!trouble_) {
    failures_ = 0;
    warned_ = false;
    if (journal_.all().empty()) journalRefused_ = false;
    return flush();
  }
  // While the journal holds the changes, a database that is only out of reach costs nothing yet.
  if (!warned_ && (journalRefused_ || !trouble_->held) && onLoss) {
    warned_ = true;
    onLoss(trouble_->reason);
  }
  retry_ = clock_.after(kFirstFlushRetry << std::min(failures_, kMostFlushDoublings), [this] { flush(); });
  ++failures_;
}

void Repository::recover() {
  const std::vector<std::string> ids = journal_.recover();
  flush();
  for (const std::string& id : ids) {
    const StoredGame game = *journal_.find(id);
    announce(&game);
  }
}

void Repository::protect() {
  if (!protecting_)
    protecting_ = database_.protect([this](const auto& agreed) { protected_ = agreed.value_or(false); });
}

Ticket Repository::watch(Watcher watcher) {
  watchers_.emplace(++lastWatcher_, std::move(watcher));
  return Ticket([this, number = lastWatcher_] { watchers_.erase(number); });
}

void Repository::changedElsewhere(const std::vector<std::string>& keys) {
  if (keys.empty()) return announce(nullptr);
  const bool idle = stale_.empty();
  for (const std::string& key : keys) stale_.push_back(idOfKey(key));
  if (idle) refresh();
}

void Repository::refresh() {
  refreshing_ = read(stale_.front(), [this](const FoundGame& game) {
    stale_.erase(stale_.begin());
    if (!stale_.empty()) refresh();
    announce(game ? &*game : nullptr);
  });
}

void Repository::announce(const StoredGame* game) {
  // A watcher may add or drop watchers.
  for (auto next = watchers_.begin(); next != watchers_.end();) {
    const auto [number, watcher] = *next;
    watcher(game);
    next = watchers_.upper_bound(number);
  }
}

std::string idOfKey(const std::string& key) { return key.substr(key.starts_with(kKeyMark) ? 1 : 0); }

Message explain(Unread reason) {
  if (reason == Unread::Absent) return Message("games.gone");
  if (reason == Unread::Unreachable) return Message("games.unreachable");
  return Message(reason == Unread::Newer ? "games.newer" : "games.damaged");
}

Message explainDatabaseError(const std::string& error) {
  if (error.empty()) return explain(Unread::Unreachable);
  return error == GameDatabase::kFull ? Message("games.full") : Message("games.failed").with("error", error);
}

}  // namespace reversi
