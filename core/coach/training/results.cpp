#include "coach/training/results.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "coach/stored_text.hpp"
#include "text/json_reader.hpp"

namespace reversi::coach {
namespace {

/// A problem's rating is an estimate from the computer's levels, not from people.
constexpr double kProblemDeviation = 150;
constexpr int kMinutesInDay = 24 * 60;
/// By Found.
constexpr std::array<std::string_view, 3> kFoundNames{"atOnce", "afterSlip", "withHint"};

Json saveTurns(const std::vector<Found>& turns) {
  std::vector<Json> names;
  for (const Found found : turns) names.emplace_back(kFoundNames[std::to_underlying(found)]);
  return Json::array(names);
}

/// Someone who crosses the date line westwards never sees one date.
bool skipsDate(const DailyResult& before, const DailyResult& after) {
  return after.zone - before.zone >= kMinutesInDay / 2;
}

}  // namespace

void Results::add(const Attempt& attempt) {
  Attempt& kept = attempts_.emplace(attempt.id, attempt).first->second;
  kept = std::min(kept, attempt);
  rating_.reset();
}

int Results::rating() const {
  if (rating_) return *rating_;
  std::set<Attempt> inOrder;
  for (const auto& [id, attempt] : attempts_) inOrder.insert(attempt);
  Rating rating = kFirstRating;
  for (const Attempt& attempt : inOrder) {
    const Rating problem{.value = static_cast<double>(attempt.rating), .deviation = kProblemDeviation};
    rating = ratingAfter(rating, problem, attempt.solved ? 1 : 0);
  }
  rating_ = static_cast<int>(std::lround(rating.value));
  return *rating_;
}

void Results::add(Day day, const DailyResult& result) {
  DailyResult& kept = days_.emplace(day, result).first->second;
  if (std::tie(result.time, result.zone, result.turns) < std::tie(kept.time, kept.zone, kept.turns)) kept = result;
  unfinished_.erase(day);
}

void Results::addUnfinished(Day day, const std::vector<Found>& turns) {
  if (days_.contains(day)) return;
  std::vector<Found>& worst = unfinished_[day];
  worst.resize(std::max(worst.size(), turns.size()));
  for (std::size_t i = 0; i < turns.size(); ++i) worst[i] = std::max(worst[i], turns[i]);
}

std::vector<Found> Results::unfinishedOn(Day day) const {
  const auto found = unfinished_.find(day);
  return found == unfinished_.end() ? std::vector<Found>() : found->second;
}

const DailyResult* Results::resultOn(Day day) const {
  const auto found = days_.find(day);
  return found == days_.end() ? nullptr : &found->second;
}

int Results::runOfDays(Day today) const {
  // Tomorrow may be played already, by someone who has since travelled or has a device in another zone.
  Day day = today + 1;
  while (day >= today && resultOn(day) == nullptr) --day;
  int run = 0;
  while (const DailyResult* result = resultOn(day)) {
    ++run;
    --day;
    const DailyResult* earlier = resultOn(day - 1);
    if (resultOn(day) == nullptr && earlier != nullptr && skipsDate(*earlier, *result)) --day;
  }
  return run;
}

void Results::add(GameCosts game) {
  const auto rank = [](const GameCosts& of) { return std::tie(of.key, of.depth, of.phases, of.themes); };
  for (auto known = games_.begin(); known != games_.end();) {
    if (known->key != game.key && known->key.starts_with(game.key)) return;
    if (!game.key.starts_with(known->key)) {
      ++known;
      continue;
    }
    const Time time = known->key == game.key ? std::min(known->time, game.time) : game.time;
    if (rank(*known) > rank(game)) game = *known;
    game.time = time;
    known = games_.erase(known);
  }
  const auto order = [](const GameCosts& of) { return std::tie(of.time, of.key); };
  const auto later = std::ranges::find_if(games_, [&](const GameCosts& other) { return order(other) > order(game); });
  games_.insert(later, std::move(game));
  if (games_.size() > kMostGames) games_.erase(games_.begin());
}

void Results::merge(const Results& other) {
  for (const auto& [id, attempt] : other.attempts_) add(attempt);
  for (const auto& [day, result] : other.days_) add(day, result);
  for (const auto& [day, turns] : other.unfinished_) addUnfinished(day, turns);
  for (const GameCosts& game : other.games_) add(game);
}

Json Results::save() const {
  std::vector<Json> attempts;
  for (const auto& [id, attempt] : attempts_) {
    attempts.push_back(
        Json::object({{"id", id}, {"time", attempt.time}, {"rating", attempt.rating}, {"solved", attempt.solved}}));
  }
  std::vector<Json> days;
  for (const auto& [day, result] : days_) {
    days.push_back(
        Json::object({{"day", day}, {"time", result.time}, {"zone", result.zone}, {"turns", saveTurns(result.turns)}}));
  }
  for (const auto& [day, turns] : unfinished_)
    days.push_back(Json::object({{"day", day}, {"turns", saveTurns(turns)}}));
  std::vector<Json> games;
  for (const GameCosts& game : games_) games.push_back(game.save());
  return Json::object({{"version", kVersion},
                       {"attempts", Json::array(attempts)},
                       {"days", Json::array(days)},
                       {"games", Json::array(games)}});
}

std::expected<Results, Message> Results::load(const Json& saved) {
  if (auto fault = versionFault(saved, kVersion)) return std::unexpected(std::move(*fault));
  Results results;
  JsonReader read;
  for (const Json& item : read.items(saved["attempts"])) {
    results.add(Attempt{read.number<Time>(item["time"]), read.flag(item["solved"]),
                        read.number(item["rating"], 0, 4000), read.text(item["id"])});
  }
  if (read.failed()) return damaged("attempts");
  for (const Json& item : read.items(saved["days"])) {
    const Day day = read.number(item["day"], -1, 100'000'000);
    std::vector<Found> turns;
    for (const Json& turn : read.items(item["turns"])) turns.push_back(read.choice<Found>(turn, kFoundNames));
    if (item["time"].isNull()) {
      results.addUnfinished(day, turns);
    } else {
      results.add(day,
                  {read.number<Time>(item["time"]), read.number(item["zone"], -kMinutesInDay, kMinutesInDay), turns});
    }
  }
  if (read.failed()) return damaged("days");
  for (const Json& item : read.items(saved["games"])) results.add(read.require(GameCosts::load(item)));
  if (read.failed()) return damaged("games");
  return results;
}

}  // namespace reversi::coach
