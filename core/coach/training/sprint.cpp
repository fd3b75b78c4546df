#include "coach/training/sprint.hpp"

#include <algorithm>

#include "rules/random.hpp"
#include "text/json_reader.hpp"

namespace reversi::coach {
namespace {

/// A run climbs in steps. Each takes some puzzles from one of a few neighbouring files, and the last takes all.
constexpr int kPartsInStep = 3;
constexpr int kPuzzlesInStep = 4;

}  // namespace

std::vector<int> Sprint::partsAmong(int partCount) const {
  Random random(seed);
  std::vector<int> parts;
  for (int first = 0; first < partCount; first += kPartsInStep) {
    parts.push_back(first + random.below(std::min(kPartsInStep, partCount - first)));
  }
  return parts;
}

std::vector<Problem> Sprint::puzzlesFrom(const std::vector<const std::vector<Problem>*>& parts) const {
  Random random(seed);
  std::vector<Problem> puzzles;
  for (const std::vector<Problem>* part : parts) {
    std::vector<const Problem*> unused;
    for (const Problem& problem : *part) {
      if (!problem.checks.empty()) unused.push_back(&problem);
    }
    for (int taken = 0; !unused.empty() && (taken < kPuzzlesInStep || part == parts.back()); ++taken) {
      const auto chosen = unused.begin() + random.below(static_cast<int>(unused.size()));
      puzzles.push_back(**chosen);
      unused.erase(chosen);
    }
  }
  return puzzles;
}

Json Sprint::save() const {
  return Json::object(
      {{"seed", seed}, {"answered", answered}, {"score", score}, {"left", left}, {"date", date}, {"record", isRecord}});
}

std::optional<Sprint> Sprint::load(const Json& saved) {
  constexpr std::int64_t kLatestDate = std::int64_t{1} << 53;
  JsonReader read;
  Sprint sprint{.seed = read.number<std::uint32_t>(saved["seed"]),
                .answered = read.number(saved["answered"]),
                .left = read.number<std::int64_t>(saved["left"], 0, kMilliseconds),
                .date = read.number<std::int64_t>(saved["date"], 0, kLatestDate),
                .isRecord = read.flag(saved["record"])};
  sprint.score = read.number(saved["score"], 0, sprint.answered);
  return read.failed() ? std::nullopt : std::optional(sprint);
}

}  // namespace reversi::coach
