#include "coach/training/results.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/json_reader.hpp"

namespace reversi::coach {
namespace {

/// A problem's rating is an estimate from the computer's levels, not from people.
constexpr double kProblemDeviation = 150;
constexpr int kHighestProblemRating = 4000;
constexpr int kMinutesInDay = 24 * 60;
/// By Found.
constexpr std::array<std::string_view, 3> kFoundNames{"atOnce", "afterSlip", "withHint"};

/// Someone who crosses the date line westwards never sees one date.
bool skipsDate(const DailyResult& before, const DailyResult& after) {
  return after.zone - before.zone >= kMinutesInDay / 2;
}

}  // namespace

std::optional<Attempt> Attempt::load(const Json& saved) {
  JsonReader read;
  const Attempt attempt{read.number<Time>(saved["time"]), read.flag(saved["solved"]),
                        read.number(saved["rating"], 0, kHighestProblemRating)};
  return read.failed() ? std::nullopt : std::optional(attempt);
}

Json Attempt::save() const { return Json::object({{"time", time}, {"rating", rating}, {"solved", solved}}); }

Rating ratingAfter(const Rating& rating, const Attempt& attempt) {
  const Rating problem{.value = static_cast<double>(attempt.rating), .deviation = kProblemDeviation};
  return ratingAfter(rating, problem, attempt.solved ? 1 : 0);
}

Rating ratingAfterAll(std::vector<Attempt> attempts) {
  std::ranges::sort(attempts);
  Rating rating = kFirstPuzzleRating;
  for (const Attempt& attempt : attempts) rating = ratingAfter(rating, attempt);
  return rating;
}

std::optional<Found> loadFound(const Json& saved) {
  JsonReader read;
  const auto found = read.choice<Found>(saved, kFoundNames);
  return read.failed() ? std::nullopt : std::optional(found);
}

Json saveFound(Found found) { return kFoundNames[std::to_underlying(found)]; }

std::optional<DailyResult> DailyResult::load(const Json& saved) {
  JsonReader read;
  DailyResult result{read.number<Time>(saved["time"]), read.number(saved["zone"], -kMinutesInDay, kMinutesInDay)};
  for (const Json& turn : read.items(saved["turns"])) result.turns.push_back(read.require(loadFound(turn)));
  return read.failed() ? std::nullopt : std::optional(std::move(result));
}

Json DailyResult::save() const {
  std::vector<Json> names;
  names.reserve(turns.size());
  for (const Found found : turns) names.push_back(saveFound(found));
  return Json::object({{"time", time}, {"zone", zone}, {"turns", Json::array(names)}});
}

const DailyResult* DailyResults::on(Day day) const {
  const auto found = results_.find(std::to_string(day));
  return found == results_.end() ? nullptr : &found->second;
}

int DailyResults::runOfDays(Day today) const {
  // Tomorrow may be played already, by someone who has since travelled or has a device in another zone.
  Day day = today + 1;
  while (day >= today && on(day) == nullptr) --day;
  int run = 0;
  while (const DailyResult* result = on(day)) {
    ++run;
    --day;
    const DailyResult* earlier = on(day - 1);
    if (on(day) == nullptr && earlier != nullptr && skipsDate(*earlier, *result)) --day;
  }
  return run;
}

}  // namespace reversi::coach
