#include "app/services/settings.hpp"

#include <algorithm>

#include "notation/move_text.hpp"
#include "text/json_reader.hpp"

namespace reversi {
namespace {

using Names = std::array<std::string_view, 3>;

constexpr Names kSides{"black", "white", "random"};
constexpr std::array<std::string_view, 4> kOpponents{"computer", "friend", "person", "watch"};
constexpr Names kThemes{"system", "light", "dark"};

}  // namespace

std::optional<Opening> Setup::opening() const {
  const auto found = std::ranges::find(allOpenings(), namedOpening, &Opening::moves);
  return size != kDefaultSize || balancedOpening || found == allOpenings().end() ? std::nullopt : std::optional(*found);
}

std::vector<Square> Setup::openingMoves() const {
  const GameTree line = *readMoves(Position::start(size), opening() ? namedOpening : "");
  return line.movesTo(line.lineEnd());
}

Json Settings::toJson() const {
  const bool invites = setup.opponent == OpponentChoice::Friend;
  return Json::object({{"version", kVersion},
                       {"size", setup.size},
                       {"side", kSides[std::to_underlying(setup.side)]},
                       // A tab of the first release would take "friend" for damage.
                       {"opponent", kOpponents[std::to_underlying(invites ? OpponentChoice::Person : setup.opponent)]},
                       {"invites", invites},
                       {"clock", setup.clock ? setup.clock->name() : ""},
                       {"level", setup.level.name()},
                       {"blackLevel", setup.blackLevel.name()},
                       {"balancedOpening", setup.balancedOpening},
                       {"namedOpening", setup.namedOpening},
                       {"maxSeconds", maxSeconds},
                       {"streakLevel", streak.level.name()},
                       {"streakLength", streak.length},
                       {"knowsRules", knowsRules},
                       {"showLegalMoves", showLegalMoves},
                       {"showMoveValues", showMoveValues},
                       {"sound", sound},
                       {"thinkAhead", thinkAhead},
                       {"theme", kThemes[std::to_underlying(theme)]},
                       {"playerName", playerName},
                       {"language", language}});
}

std::optional<Settings> Settings::fromJson(const Json& json) {
  // A missing field keeps its default, so new ones need no new version. A wrong one spoils the whole.
  const Json defaults = Settings().toJson();
  const auto field = [&](std::string_view key) { return json[key].orElse(defaults[key]); };
  JsonReader read;
  const auto level = [&](std::string_view key) { return read.require(Level::parse(read.text(field(key)))); };
  Settings settings{
      .setup = {.size = read.number(field("size")),
                .side = read.choice<SideChoice>(field("side"), kSides),
                .opponent = read.flag(field("invites")) ? OpponentChoice::Friend
                                                        : read.choice<OpponentChoice>(field("opponent"), kOpponents),
                .level = level("level"),
                .blackLevel = level("blackLevel"),
                .balancedOpening = read.flag(field("balancedOpening")),
                .clock = TimeControl::parse(read.text(field("clock"))),
                .namedOpening = read.text(field("namedOpening"))},
      .maxSeconds = read.number(field("maxSeconds"), kMaxThinkingSeconds.front(), kMaxThinkingSeconds.back()),
      .streak = {level("streakLevel"), read.number(field("streakLength"), -1'000'000, 1'000'000)},
      .knowsRules = read.flag(field("knowsRules")),
      .showLegalMoves = read.flag(field("showLegalMoves")),
      .showMoveValues = read.flag(field("showMoveValues")),
      .sound = read.flag(field("sound")),
      .thinkAhead = field("thinkAhead").isNull() ? std::nullopt : std::optional(read.flag(field("thinkAhead"))),
      .theme = read.choice<ThemeChoice>(field("theme"), kThemes),
      .language = read.text(field("language")),
      .playerName = read.text(field("playerName"))};
  if (!json.isObject() || read.failed() || !isBoardSize(settings.setup.size)) return std::nullopt;
  return settings;
}

}  // namespace reversi
