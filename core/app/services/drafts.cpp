#include "app/services/drafts.hpp"

#include <string_view>
#include <vector>

#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr std::string_view kDraftKeyPrefix = "reversi.draft.";

std::string keyOfDraft(const std::string& name) { return std::string(kDraftKeyPrefix) + name; }

/// Empty for a draft that is of no stored game.
std::string gameOfDraft(const std::string& name) {
  const std::vector<std::string_view> parts = split(name, '.');
  return parts.size() > 2 && parts[0] == "game" ? std::string(parts[1]) : "";
}

}  // namespace

Drafts::Drafts(KeyValueStore& tabStore, Repository& games, Notices& notices)
    : store_(tabStore), games_(games), notices_(notices), watching_(games.watch([this](const StoredGame* game) {
        game != nullptr ? discardIfDeleted(*game) : readGames();
      })) {
  for (const std::string& key : store_.keys()) {
    if (key.starts_with(kDraftKeyPrefix)) texts_[key.substr(kDraftKeyPrefix.size())] = store_.read(key).value_or("");
  }
  readGames();
}

std::string Drafts::ofGame(const std::string& id, const std::string& name) { return "game." + id + '.' + name; }

std::optional<std::string> Drafts::find(const std::string& name) const {
  const auto found = texts_.find(name);
  return found == texts_.end() ? std::nullopt : std::optional(found->second);
}

void Drafts::set(const std::string& name, const std::optional<std::string>& text) {
  if (find(name) == text) return;
  // If the store refuses the new text, an older one must not come back in its place.
  store_.remove(keyOfDraft(name));
  texts_.erase(name);
  if (!text) return;
  texts_[name] = *text;
  if (store_.write(keyOfDraft(name), *text) || warned_) return;
  warned_ = true;
  notices_.warn(Message("draft.notKept"));
}

void Drafts::readGames() {
  reading_.clear();
  for (const auto& draft : texts_) {
    const std::string id = gameOfDraft(draft.first);
    if (id.empty() || reading_.contains(id)) continue;
    reading_[id] = games_.read(id, [this](const FoundGame& found) {
      if (found) discardIfDeleted(*found);
    });
  }
}

void Drafts::discardIfDeleted(const StoredGame& game) {
  if (texts_.empty() || !game.heads().empty()) return;
  std::vector<std::string> names;
  for (const auto& draft : texts_) {
    if (gameOfDraft(draft.first) == game.id) names.push_back(draft.first);
  }
  for (const std::string& name : names) set(name, std::nullopt);
}

}  // namespace reversi
