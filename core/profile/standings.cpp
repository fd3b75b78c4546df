#include "profile/standings.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>
#include <utility>

#include "profile/settings.hpp"
#include "store/kind_json.hpp"
#include "text/json_reader.hpp"

namespace reversi {
namespace {

/// From the matches between neighbouring levels on 8x8 (docs/engine.md). Max's is nominal.
constexpr std::array kLevelRatings{0, 100, 350, 650, 910, 1190, 1420, 1690, 1960, 2250, 2520, 3000};
constexpr double kLevelDeviation = 50;
/// A new rating is so uncertain that one upset would wipe it out, so a game never costs more than this share of it.
constexpr double kMostShareLost = 0.2;
constexpr std::size_t kStepsKept = 60;
constexpr int kLossesToStepDown = 3;

}  // namespace

Standings Standings::of(const std::map<std::string, GameResult, std::less<>>& results) {
  std::multimap<Milliseconds, const std::string*> byDate;
  for (const auto& [key, result] : results) byDate.emplace(result.date(), &key);
  Standings standings;
  for (const auto& [date, key] : byDate) standings.add(*key, results.at(*key));
  return standings;
}

void Standings::add(const std::string& key, const GameResult& result) {
  latestDate_ = result.date();
  count(result);
  extendStreak(result);
  if (result.isRated()) rate(key, result);
}

bool Standings::isBeaten(Level level) const {
  return std::ranges::any_of(record_, [level](const Tally& tally) {
    return tally.level == level && tally.won > 0 && tally.kind.value_or(GameKind()).isPlain();
  });
}

Level Standings::nextLevel() const {
  for (Level level = Level::max(); level >= Level::random(); --level.rank) {
    if (isBeaten(level)) return std::min(Level::max(), Level{level.rank + 1});
  }
  return Setup().level;
}

std::optional<Level> Standings::suggestedLevel(const Game& game) const {
  if (!game.winner() || game.creditedLevel() != streakLevel_) return std::nullopt;
  const bool won = game.winner() == game.ownSide();
  if (!won && streakLength_ > -kLossesToStepDown) return std::nullopt;
  const Level level{streakLevel_.rank + (won ? 1 : -1)};
  return level >= Level::random() && level <= Level::max() ? std::optional(level) : std::nullopt;
}

std::optional<Standings::Step> Standings::stepOf(const Game& game) const {
  const auto found = std::ranges::find(steps_, GameResult::keyOf(game), &Step::resultKey);
  return found == steps_.end() ? std::nullopt : std::optional(*found);
}

void Standings::count(const GameResult& result) {
  const auto placeOf = [](const auto& counted) {
    const GameKind kind = counted.kind.value_or(GameKind());
    return std::tuple(kind.handicap.has_value(), kind.rules.variant(), !counted.kind, kind, counted.level);
  };
  auto tally = std::ranges::find_if(record_, [&](const Tally& other) { return placeOf(other) >= placeOf(result); });
  if (tally == record_.end() || placeOf(*tally) != placeOf(result)) {
    tally = record_.insert(tally, {result.kind, result.level});
  }
  if (result.halfPoints == GameResult::kLoss) ++tally->lost;
  if (result.halfPoints == GameResult::kDraw) ++tally->drawn;
  if (result.halfPoints == GameResult::kWin) ++tally->won;
  if (result.halfPoints == GameResult::kWin && result.helped == true) ++tally->wonWithHelp;
}

void Standings::extendStreak(const GameResult& result) {
  const int step = result.halfPoints - GameResult::kDraw;
  const bool goesOn = streakLevel_ == result.level && streakLength_ * step > 0;
  streakLevel_ = result.level;
  streakLength_ = goesOn ? streakLength_ + step : step;
}

void Standings::rate(const std::string& key, const GameResult& result) {
  const coach::Rating before = rating_;
  const coach::Rating opponent{static_cast<double>(kLevelRatings[result.level.rank]), kLevelDeviation};
  rating_ = coach::ratingAfter(before, opponent, result.halfPoints / static_cast<double>(GameResult::kWin));
  rating_.value = std::max(rating_.value, before.value * (1 - kMostShareLost));
  steps_.push_back({key, before.shown(), rating_.shown()});
  if (steps_.size() > kStepsKept) steps_.erase(steps_.begin());
}

Json Standings::toJson() const {
  std::vector<Json> record;
  record.reserve(record_.size());
  for (const Tally& tally : record_) {
    record.push_back(Json::array(
        {writeKind(tally.kind), tally.level.name(), tally.won, tally.drawn, tally.lost, tally.wonWithHelp}));
  }
  std::vector<Json> steps;
  steps.reserve(steps_.size());
  for (const Step& step : steps_) steps.push_back(Json::array({step.resultKey, step.before, step.after}));
  return Json::object({{"record", Json::array(record)},
                       {"streakLevel", streakLevel_.name()},
                       {"streakLength", streakLength_},
                       {"rating", rating_.save()},
                       {"steps", Json::array(steps)},
                       {"latestDate", latestDate_}});
}

std::optional<Standings> Standings::fromJson(const Json& json) {
  JsonReader read;
  const auto levelIn = [&read](const Json& name) { return read.require(Level::parse(read.text(name))); };
  const auto partsOf = [&read](const Json& array, std::size_t count) {
    std::vector<Json> parts = read.items(array);
    parts.resize(count);
    return parts;
  };
  Standings standings;
  for (const Json& item : read.items(json["record"])) {
    const std::vector<Json> parts = partsOf(item, 6);
    standings.record_.push_back({readKind(parts[0]), levelIn(parts[1]), read.number(parts[2]), read.number(parts[3]),
                                 read.number(parts[4]), read.number(parts[5])});
  }
  standings.streakLevel_ = levelIn(json["streakLevel"]);
  standings.streakLength_ = read.number(json["streakLength"], std::numeric_limits<int>::min());
  standings.rating_ = read.require(coach::Rating::load(json["rating"]));
  for (const Json& item : read.items(json["steps"])) {
    const std::vector<Json> parts = partsOf(item, 3);
    standings.steps_.push_back({read.text(parts[0]), read.number(parts[1]), read.number(parts[2])});
  }
  standings.latestDate_ = read.require(json["latestDate"].integer());
  return read.failed() ? std::nullopt : std::optional(std::move(standings));
}

}  // namespace reversi
