#include "app/services/bookmark.hpp"

#include "notation/link.hpp"
#include "notation/move_text.hpp"
#include "store/game_fact.hpp"
#include "text/json_reader.hpp"

namespace reversi {
namespace {

constexpr int kBookmarkVersion = 1;

std::string bookmarkKey(const std::string& name) { return "bookmark." + name; }

}  // namespace

Bookmark Bookmark::of(const OpenGame& open) {
  const Game& game = open.game();
  Bookmark bookmark{game.copyUpTo(game.end, game.origin), writeMoves(game.tree.movesTo(open.cursor))};
  bookmark.game.id = game.id;
  bookmark.game.ending = game.ending;
  return bookmark;
}

std::optional<Bookmark> Bookmark::load(Context& context, const std::string& name) {
  std::optional<Bookmark> found;
  const auto take = [&found](const Json& json) {
    JsonReader read;
    const Bookmark bookmark{read.require(readLink(read.text(json["link"]))).record, read.text(json["shown"]),
                            read.flag(json["paused"]), read.flag(json["awaitsOpening"])};
    if (!read.failed() && !bookmark.game.id.empty()) found = bookmark;
    return found.has_value();
  };
  if (!context.tabStorage.load(bookmarkKey(name), kBookmarkVersion, take)) {
    context.deviceStorage.load(bookmarkKey(name), kBookmarkVersion, take);
  }
  return found;
}

void Bookmark::save(Context& context, const std::string& name) const {
  const Json document = Json::object({{"version", kBookmarkVersion},
                                      {"link", writeLink(game)},
                                      {"shown", shown},
                                      {"paused", paused},
                                      {"awaitsOpening", awaitsOpening}});
  context.tabStorage.save(bookmarkKey(name), document);
  context.deviceStorage.save(bookmarkKey(name), document);
}

const Fact* Bookmark::headIn(const StoredGame& stored) const {
  if (stored.id == game.id) return stored.successorOf(pathOf(game));
  const std::vector<const Fact*> heads = stored.heads();
  return heads.empty() ? nullptr : heads.back();
}

void Bookmark::moveCursor(OpenGame& open) const {
  if (open.game().id != game.id || shown == writeMoves(game.moves())) return;
  const auto line = readMoves(game.tree.start(), shown);
  if (line) open.cursor = open.game().tree.follow(line->movesTo(line->lineEnd()));
}

}  // namespace reversi
