#include "app/play/ladder.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "coach/training/rating.hpp"
#include "store/game_fact.hpp"
#include "text/json_reader.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr const char* kLadderName = "ladder";
constexpr int kLadderVersion = 1;
/// From the matches between neighbouring levels on 8x8 (docs/engine.md). Max's is nominal.
constexpr std::array kLevelRatings{0, 100, 350, 650, 910, 1190, 1420, 1690, 1960, 2250, 2520, 3000};
constexpr double kLevelDeviation = 50;
constexpr double kFirstRating = 500;

std::string resultKey(const Game& game) { return digest(game.id + pathOf(game)); }

int shownRating(const coach::Rating& rating) { return std::max(0, static_cast<int>(std::lround(rating.value))); }

}  // namespace

Ladder::Ladder(Context& context) : context_(context) { refresh(); }

bool Ladder::isBeaten(Level level) const {
  return std::ranges::any_of(
      results_, [level](const auto& entry) { return entry.second.level == level && entry.second.halves == 2; });
}

Level Ladder::next() const {
  for (Level level = Level::max(); level >= Level::random(); --level.rank) {
    if (isBeaten(level)) return std::min(Level::max(), Level{level.rank + 1});
  }
  return Setup().level;
}

std::optional<Ladder::Step> Ladder::stepOf(const Game& game) const {
  const auto found = std::ranges::find(history_, resultKey(game), &Step::key);
  return found == history_.end() ? std::nullopt : std::optional(*found);
}

void Ladder::add(const Game& game) {
  if (!game.creditedLevel()) return;
  refresh();
  // A clock that was set back must not put this game before earlier ones.
  Milliseconds date = context_.clock.date();
  for (const auto& entry : results_) date = std::max(date, entry.second.date + 1);
  const int decided = game.winner() == game.ownSide() ? 2 : 0;
  const bool rated = !game.help.wasTaken() && game.tree.size() == kDefaultSize;
  results_.emplace(resultKey(game), Result{date, *game.creditedLevel(), game.winner() ? decided : 1, rated});
  store();
}

void Ladder::refresh() {
  context_.deviceStorage.load(kLadderName, kLadderVersion, [this](const Json& saved) { return absorb(saved); });
}

Json Ladder::save() {
  refresh();
  std::vector<Json> results;
  for (const auto& [key, result] : results_) {
    results.push_back(Json::array({key, result.date, result.level.name(), result.halves, result.rated}));
  }
  return Json::object({{"version", kLadderVersion}, {"results", Json::array(results)}});
}

bool Ladder::merge(const Json& saved) {
  if (saved["version"].integer() != kLadderVersion || !absorb(saved)) return false;
  store();
  return true;
}

bool Ladder::absorb(const Json& saved) {
  constexpr Milliseconds kFurthestDate = Milliseconds{1} << 52;
  JsonReader read;
  std::map<std::string, Result> merged = results_;
  for (const Json& item : read.items(saved["results"])) {
    std::vector<Json> parts = read.items(item);
    parts.resize(5);
    const Result result{read.number<Milliseconds>(parts[1], -kFurthestDate, kFurthestDate),
                        read.require(Level::parse(read.text(parts[2]))), read.number(parts[3], 0, 2),
                        read.flag(parts[4])};
    Result& kept = merged.emplace(read.text(parts[0]), result).first->second;
    if (result.date < kept.date) kept = result;
  }
  if (read.failed()) return false;
  results_ = std::move(merged);
  rate();
  return true;
}

void Ladder::store() {
  context_.deviceStorage.save(kLadderName, save());
  rate();
}

void Ladder::rate() {
  std::multimap<Milliseconds, const std::string*> byDate;
  for (const auto& [key, result] : results_) {
    if (result.rated) byDate.emplace(result.date, &key);
  }
  history_.clear();
  coach::Rating rating{kFirstRating};
  for (const auto& entry : byDate) {
    const Result& result = results_[*entry.second];
    const int before = shownRating(rating);
    rating = coach::ratingAfter(rating, {static_cast<double>(kLevelRatings[result.level.rank]), kLevelDeviation},
                                result.halves / 2.0);
    history_.push_back({*entry.second, before, shownRating(rating)});
  }
}

}  // namespace reversi
