#include "app/play/game_store.hpp"

#include <map>

namespace reversi {
namespace {

constexpr const char* kTabName = "game";
constexpr const char* kDevicePrefix = "game.";
constexpr std::size_t kMostGamesKept = 12;

std::string deviceName(const Game& game) { return kDevicePrefix + game.id; }

}  // namespace

std::optional<Game> GameStore::resume() {
  Storage& device = context_.deviceStorage;
  std::multimap<Milliseconds, std::string> byAge;
  for (const std::string& name : device.namesStartingWith(kDevicePrefix)) {
    if (const auto game = load(device, name)) byAge.emplace(game->savedAt, name);
  }
  while (byAge.size() > kMostGamesKept) device.remove(byAge.extract(byAge.begin()).mapped());

  auto game = load(context_.tabStorage, kTabName);
  if (!game && !byAge.empty()) game = load(device, byAge.rbegin()->second);
  if (!game) return std::nullopt;
  known_ = game->toJson().dump();
  context_.tabStorage.save(kTabName, game->toJson());
  return game;
}

void GameStore::save(Game& game) {
  if (changedElsewhere(game)) game.id = context_.newId();
  game.savedAt = context_.clock.date();
  const Json document = game.toJson();
  if (context_.deviceStorage.save(deviceName(game), document)) known_ = document.dump();
  context_.tabStorage.save(kTabName, document);
}

void GameStore::leave(const Game& game) {
  if (!game.isInProgress() && !changedElsewhere(game)) context_.deviceStorage.remove(deviceName(game));
}

std::optional<Game> GameStore::load(Storage& storage, const std::string& name) {
  std::optional<Game> game;
  storage.load(name, Game::kVersion, [&game](const Json& document) {
    game = Game::fromJson(document);
    return game.has_value();
  });
  return game;
}

bool GameStore::changedElsewhere(const Game& game) const {
  const auto stored = context_.deviceStorage.peek(deviceName(game));
  return stored && *stored != known_;
}

}  // namespace reversi
