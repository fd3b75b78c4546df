#include "app/play/old_turns.hpp"

#include <algorithm>
#include <vector>

#include "store/game_fact.hpp"
#include "text/json_reader.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr std::string_view kOldTurnPrefix = "turn.";
constexpr int kOldTurnVersion = 1;

}  // namespace

OldTurns::OldTurns(Context& context) : context_(context) {
  std::vector<std::string> ids;
  for (const std::string& name : context.deviceStorage.namesStartingWith(std::string(kOldTurnPrefix))) {
    context.deviceStorage.load(name, kOldTurnVersion, [&](const Json& json) {
      JsonReader read;
      const OldTurn turn{read.text(json["turn"]), read.number(json["spent"])};
      if (read.failed()) return false;
      ids.push_back(name.substr(kOldTurnPrefix.size()));
      turns_[ids.back()] = turn;
      return true;
    });
  }
  if (ids.empty()) return;

  const auto edit = [this](std::size_t /*index*/, FoundGame& found) {
    if (found) moveInto(*found);
  };
  moving_ = context.games.update(ids, edit, [this](const std::optional<Repository::Failure>& failure) {
    if (failure) return;
    for (const auto& turn : turns_) context_.deviceStorage.remove(std::string(kOldTurnPrefix) + turn.first);
  });
}

std::optional<int> OldTurns::spentIn(const Game& game) const {
  const auto found = turns_.find(game.id);
  if (found == turns_.end() || !game.isInPlay() || found->second.digest != digest(pathOf(game))) return std::nullopt;
  return found->second.spent;
}

void OldTurns::moveInto(StoredGame& stored) const {
  for (const Fact* head : stored.heads()) {
    const Game before = stored.gameAt(*head);
    const std::optional<int> spent = spentIn(before);
    if (!spent) continue;
    Game after = before;
    after.turn.spent = std::max(before.turn.spent, *spent);
    after.turn.paused = true;
    return stored.record(before, after);
  }
}

}  // namespace reversi
