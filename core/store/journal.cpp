#include "store/journal.hpp"

#include "store/stored_format.hpp"

namespace reversi {
namespace {

constexpr const char* kJournalPrefix = "reversi.journal.";

}  // namespace

const StoredGame* Journal::find(const std::string& id) const {
  const auto found = changes_.find(id);
  return found == changes_.end() ? nullptr : &found->second.game;
}

std::vector<const StoredGame*> Journal::all() const {
  std::vector<const StoredGame*> games;
  for (const auto& entry : changes_) games.push_back(&entry.second.game);
  return games;
}

void Journal::hold(const StoredGame& game) {
  const auto [entry, isNew] = changes_.try_emplace(game.id, Change{game});
  if (!isNew && entry->second.game.start == game.start) entry->second.game.merge(game);
}

bool Journal::write(const StoredGame& game) {
  hold(game);
  Change& change = changes_[game.id];
  const std::string key = kJournalPrefix + writer_ + '.' + game.id;
  const std::string text = writeStoredGame(change.game);
  if (!store_.write(key, text)) return false;
  change.entries.erase(key);
  removeEntries(change);
  change.entries[key] = text;
  return true;
}

std::vector<std::string> Journal::recover() {
  std::vector<std::string> ids;
  for (const std::string& key : store_.keys()) {
    if (!key.starts_with(kJournalPrefix)) continue;
    const std::string text = store_.read(key).value_or("");
    const FoundGame game = readStoredGame(text);
    // One that cannot be read stays where it is.
    if (!game) continue;
    hold(*game);
    changes_[game->id].entries[key] = text;
    ids.push_back(game->id);
  }
  return ids;
}

void Journal::settle(const StoredGame& written) {
  const auto found = changes_.find(written.id);
  if (found == changes_.end() || found->second.game != written) return;
  removeEntries(found->second);
  changes_.erase(found);
}

void Journal::removeEntries(Change& change) {
  for (const auto& [key, text] : change.entries) {
    // Its writer may be alive, and have put something newer there.
    if (store_.read(key) == text) store_.remove(key);
  }
  change.entries.clear();
}

}  // namespace reversi
