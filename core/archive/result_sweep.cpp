#include "archive/result_sweep.hpp"

#include <algorithm>
#include <utility>

#include "profile/collections.hpp"
#include "store/stored_format.hpp"

namespace reversi {
namespace {

constexpr int kGamesPerSweepPage = 500;

bool hasGameThatCounts(const GameDatabase::Entry& entry) {
  return std::ranges::any_of(readSummaries("", entry.summary),
                             [](const GameSummary& game) { return game.credited.has_value(); });
}

}  // namespace

ResultSweep::ResultSweep(GameDatabase& database, const Repository& repository, Profile& profile, Profile::Done done)
    : database_(database), profile_(profile), done_(std::move(done)) {
  for (const StoredGame* game : repository.unsaved()) addResultsOf(*game);
  readAfter("");
}

void ResultSweep::readAfter(const std::string& key) {
  step_ = database_.list(key, kGamesPerSweepPage, GameDatabase::Part::Whole, [this, done = done_](const auto& page) {
    if (!page) return done(explainDatabaseError(page.error()));
    for (const GameDatabase::Entry& entry : *page) {
      if (!hasGameThatCounts(entry)) continue;
      if (const FoundGame stored = readStoredGame(entry.text)) addResultsOf(*stored);
    }
    if (std::ssize(*page) == kGamesPerSweepPage) return readAfter(page->back().key);
    step_ = profile_.whenSaved(done);
  });
}

void ResultSweep::addResultsOf(const StoredGame& stored) {
  for (const Fact* head : stored.heads()) {
    const Game game = stored.gameAt(*head);
    std::optional<GameResult> result = GameResult::of(game);
    if (!result) continue;
    result->began = stored.keptAt;
    profile_.absorb({Row::of(kResults.name, GameResult::keyOf(game), kResults.write(*result))});
  }
}

}  // namespace reversi
