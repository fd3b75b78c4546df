#include "app/play/first_games.hpp"

#include "notation/move_text.hpp"
#include "store/first_release.hpp"

namespace reversi {

std::optional<Bookmark> takeOverFirstGames(Context& context) {
  std::optional<Bookmark> resumed;
  Milliseconds latest = 0;
  const auto takeOver = [&](Storage& storage, const std::string& name, bool isThisTabs) {
    std::optional<FirstGameInPlay> found;
    storage.load(name, 1, [&](const Json& document) {
      found = readFirstGameInPlay(document, context.clock);
      return found.has_value();
    });
    if (!found) return;
    const Game& game = found->game;
    const Bookmark bookmark{StoredGame::arrivalOf(game, found->startedAt), isWorthKeeping(game),
                            writeMoves(game.tree.movesTo(game.nodeAt(found->shown))),
                            Json::object({{"awaitsOpening", found->awaitsOpening}})};
    if (!bookmark.isStored || context.games.write(bookmark.game)) storage.remove(name);
    if (resumed && !isThisTabs && found->savedAt < latest) return;
    resumed = bookmark;
    latest = found->savedAt;
  };
  for (const std::string& name : context.deviceStorage.namesStartingWith("game.")) {
    takeOver(context.deviceStorage, name, false);
  }
  takeOver(context.tabStorage, "game", true);
  return resumed;
}

}  // namespace reversi
