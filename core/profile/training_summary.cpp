#include "profile/training_summary.hpp"

#include <algorithm>
#include <utility>

#include "text/json_reader.hpp"

namespace reversi {
namespace {

template <typename Value>
std::vector<Value> valuesIn(const TrainingSummary::ByKey<Value>& byKey) {
  std::vector<Value> values;
  values.reserve(byKey.size());
  for (const auto& [key, value] : byKey) values.push_back(value);
  return values;
}

}  // namespace

TrainingSummary TrainingSummary::of(const ByKey<coach::Attempt>& attempts, const ByKey<coach::PersonalPuzzle>& mistakes,
                                    const ByKey<coach::GameCosts>& games, coach::Time now) {
  TrainingSummary summary{.rating = coach::ratingAfterAll(valuesIn(attempts)),
                          .attemptCount = static_cast<int>(attempts.size()),
                          .mistakeCount = static_cast<int>(mistakes.size()),
                          .latestGames = coach::Diagnosis::gamesAmong(valuesIn(games))};
  // The mistakes of one game are due together, and come in the order in which they were made.
  const auto turn = [now](const coach::PersonalPuzzle& of) {
    return std::pair(of.waitFrom(now), -of.position.empties().count());
  };
  for (const auto& [key, mistake] : mistakes) {
    if (mistake.isLearnt()) continue;
    if (!summary.nextMistake || turn(mistake) < turn(*summary.nextMistake)) summary.nextMistake = mistake;
    if (mistake.isDue(now)) {
      ++summary.dueCount;
    } else {
      summary.nextDueTime = std::min(summary.nextDueTime.value_or(mistake.due), mistake.due);
    }
  }
  return summary;
}

Json TrainingSummary::toJson() const {
  std::vector<Json> games;
  games.reserve(latestGames.size());
  for (const coach::GameCosts& game : latestGames) games.push_back(game.save());
  return Json::object({{"rating", rating.save()},
                       {"attemptCount", attemptCount},
                       {"mistakeCount", mistakeCount},
                       {"dueCount", dueCount},
                       {"nextMistake", nextMistake ? nextMistake->save() : Json()},
                       {"nextDueTime", nextDueTime},
                       {"latestGames", Json::array(games)}});
}

TrainingSummary TrainingSummary::fromJson(const Json& json) {
  JsonReader read;
  TrainingSummary summary{.rating = read.require(coach::Rating::load(json["rating"])),
                          .attemptCount = read.number(json["attemptCount"]),
                          .mistakeCount = read.number(json["mistakeCount"]),
                          .dueCount = read.number(json["dueCount"]),
                          .nextMistake = coach::PersonalPuzzle::load(json["nextMistake"]),
                          .nextDueTime = json["nextDueTime"].integer()};
  for (const Json& game : json["latestGames"].items())
    summary.latestGames.push_back(read.require(coach::GameCosts::load(game)));
  return summary;
}

}  // namespace reversi
