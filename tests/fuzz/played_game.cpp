#include "app/play/game.hpp"
#include "app/play/play_view.hpp"
#include "fuzz.hpp"

using namespace reversi;

FUZZ(bytes) {
  const auto game = Game::fromJson(Json::parse(bytes));
  if (!game) return;
  const std::string saved = game->toJson().dump();
  const auto again = Game::fromJson(Json::parse(saved));
  require(again && again->toJson().dump() == saved, saved);
  require(!viewGame(*game, false, english()).status.title.empty(), "every game has a status");
}
