#include "profile/game_result.hpp"

#include <vector>

#include "store/game_fact.hpp"
#include "store/kind_json.hpp"
#include "text/json_reader.hpp"
#include "text/strings.hpp"

namespace reversi {

std::optional<GameResult> GameResult::of(const Game& game) {
  if (!game.isFinished() || !game.creditedLevel()) return std::nullopt;
  const int decided = game.winner() == game.ownSide() ? kWin : kLoss;
  return GameResult{*game.creditedLevel(), game.winner() ? decided : kDraw, GameKind::of(game.tree.start()),
                    game.help.wasTaken()};
}

std::string GameResult::keyOf(const Game& game) { return digest(game.id + pathOf(game)); }

std::optional<GameResult> GameResult::load(const Json& json) {
  constexpr Milliseconds kFurthestDate = Milliseconds{1} << 52;
  JsonReader read;
  const auto dateAt = [&](const char* key) -> std::optional<Milliseconds> {
    if (json[key].isNull()) return std::nullopt;
    return read.number<Milliseconds>(json[key], -kFurthestDate, kFurthestDate);
  };
  const GameResult result{.level = read.require(Level::parse(read.text(json["level"]))),
                          .halfPoints = read.number(json["halfPoints"], kLoss, kWin),
                          .kind = readKind(json["size"]),
                          .helped = json["helped"].boolean(),
                          .began = dateAt("began"),
                          .ended = dateAt("ended")};
  // A later release may have more kinds, whose results must not count on the ladder.
  read.check(result.kind || json["size"].isNull());
  return read.failed() ? std::nullopt : std::optional(result);
}

Json GameResult::save() const {
  // In the order that a join gives them, so that joining a result with a part of itself changes nothing.
  std::vector<Json::Field> fields{{"began", began},   {"ended", ended},        {"halfPoints", halfPoints},
                                  {"helped", helped}, {"level", level.name()}, {"size", writeKind(kind)}};
  std::erase_if(fields, [](const Json::Field& field) { return field.second.isNull(); });
  return Json::object(fields);
}

}  // namespace reversi
