#include "coach/training/schedule.hpp"

#include <array>

#include "text/json_reader.hpp"

namespace reversi::coach {
namespace {

constexpr Time kMinute = 60;
constexpr Time kHour = 60 * kMinute;
constexpr Time kDay = 24 * kHour;
/// Some hours short of whole days, so that a player who trains each evening finds the question waiting.
constexpr Time kSlack = 4 * kHour;
/// The wait after reaching each streak.
constexpr std::array<Time, Schedule::kStreakToLearn + 1> kWaits{
    10 * kMinute, kDay - kSlack, 3 * kDay - kSlack, 7 * kDay - kSlack, 21 * kDay - kSlack, 0};
/// The clocks of a player's devices may differ by this much, and still be believed.
constexpr Time kClockTolerance = kHour;
/// No clock gets this far, and adding to it cannot overflow.
constexpr Time kLatestTime = Time{1} << 53;

}  // namespace

Time Schedule::waitFrom(Time now) const {
  const Time wait = due - now;
  return wait > kWaits[streak] + kClockTolerance ? 0 : wait;
}

void Schedule::record(bool solved, Time now) {
  if (solved && !isDue(now)) return;
  streak = solved ? streak + 1 : 0;
  due = now + kWaits[streak];
  tried = now;
}

void Schedule::retire(Time now) {
  streak = kStreakToLearn;
  tried = now;
}

Json Schedule::saveWith(std::vector<Json::Field> fields) const {
  fields.emplace_back("streak", streak);
  fields.emplace_back("due", due);
  fields.emplace_back("tried", tried);
  return Json::object(fields);
}

std::optional<Schedule> Schedule::loadFields(const Json& saved) {
  JsonReader read;
  const Schedule schedule{read.number(saved["streak"], 0, kStreakToLearn), read.number<Time>(saved["due"]),
                          read.number<Time>(saved["tried"], 0, kLatestTime)};
  return read.failed() ? std::nullopt : std::optional(schedule);
}

}  // namespace reversi::coach
