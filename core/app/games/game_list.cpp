#include "app/games/game_list.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "app/games/game_row.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

/// More changes than this are an import or the like, and the list waits for a lull in it.
constexpr std::size_t kFewChanges = 50;
constexpr Milliseconds kLull = 200;
constexpr Milliseconds kListAgain = 3000;

bool isListedBefore(const GameSummary& a, const GameSummary& b) {
  return std::tie(b.keptAt, a.place, a.key.id, a.key.line) < std::tie(a.keptAt, b.place, b.key.id, b.key.line);
}

}  // namespace

GameList::GameList(Context& context)
    : context_(context), watching_(context.games.watch([this](const StoredGame* game) { hear(game); })) {
  context.onChange([this] {
    if (context_.tab() == Tab::Games) context_.games.recover();
    catchUp();
  });
}

void GameList::search(std::string query) {
  query_ = std::move(query);
  const std::string folded = foldForSearch(query_);
  const std::vector<std::string_view> words = split(folded, ' ');
  const std::string sample = context_.text("games.unfinished");
  const bool translated = std::exchange(languageSample_, sample) != sample;
  matches_.clear();
  for (const auto& entry : entries_) {
    std::string& searchable = entry->searchable;
    if (translated) searchable.clear();
    if (searchable.empty() && !query_.empty()) searchable = searchableText(entry->game, context_.text);
    if (std::ranges::all_of(words, [&](std::string_view word) { return searchable.contains(word); })) {
      matches_.push_back(entry.get());
    }
  }
}

void GameList::hear(const StoredGame* game) {
  stale_ = stale_ || game == nullptr;
  if (game != nullptr && (loaded_ || arriving_)) changes_[game->id] = summariesOf(*game);
  const bool bulk = game == nullptr || changes_.size() > kFewChanges;
  if (context_.tab() == Tab::Games) waiting_ = context_.clock.after(bulk ? kLull : 0, [this] { catchUp(); });
}

void GameList::catchUp() {
  if (arriving_ || context_.tab() != Tab::Games) return;
  if (!stale_) return applyChanges();
  stale_ = false;
  arriving_.emplace();
  changes_.clear();
  loadAfter("");
}

void GameList::loadAfter(const std::string& key) {
  loading_ = context_.games.list(key, [this](std::expected<Repository::Page, Message> page) {
    trouble_ = page ? std::nullopt : std::optional(page.error());
    if (!page) return finishLoading();
    std::ranges::move(page->games, std::back_inserter(arriving_->games));
    std::ranges::move(page->upgraded, std::back_inserter(arriving_->upgraded));
    page->next.empty() ? finishLoading() : loadAfter(page->next);
  });
}

void GameList::finishLoading() {
  if (!trouble_) entries_.clear();
  // A tab of version 1 has written these beside the newer entry. Any update merges the two.
  std::vector<std::string> doubled;
  for (GameSummary& game : arriving_->games) {
    if (game.readable && game.key.line.empty() && std::ranges::binary_search(arriving_->upgraded, game.key.id)) {
      doubled.push_back(game.key.id);
    } else if (!trouble_) {
      entries_.push_back(std::make_unique<Entry>(std::move(game)));
    }
  }
  if (!doubled.empty()) merging_ = context_.games.update(doubled, [](std::size_t, FoundGame&) {}, [](const auto&) {});
  arriving_.reset();
  loaded_ = true;
  for (const StoredGame* game : context_.games.unsaved()) changes_.try_emplace(game->id, summariesOf(*game));
  applyChanges();
  stale_ = stale_ || trouble_;
  if (stale_) waiting_ = context_.clock.after(trouble_ ? kListAgain : kLull, [this] { catchUp(); });
}

void GameList::applyChanges() {
  std::erase_if(entries_, [this](const auto& entry) { return changes_.contains(entry->game.key.id); });
  for (auto& change : changes_) {
    for (GameSummary& game : change.second) entries_.push_back(std::make_unique<Entry>(std::move(game)));
  }
  changes_.clear();
  // A heap sort, for its small code.
  const auto before = [](const auto& a, const auto& b) { return isListedBefore(a->game, b->game); };
  std::ranges::make_heap(entries_, before);
  std::ranges::sort_heap(entries_, before);
  search(query_);
  countStandings();
}

void GameList::countStandings() {
  standings_.clear();
  for (const auto& entry : entries_) {
    const GameSummary& game = entry->game;
    if (!game.credited) continue;
    const Level level = *game.credited;
    auto place = std::ranges::find_if(standings_, [&](const Standing& standing) {
      return standing.size > game.size || (standing.size == game.size && standing.level >= level);
    });
    if (place == standings_.end() || place->size != game.size || place->level != level) {
      place = standings_.insert(place, {game.size, level});
    }
    if (game.outcome == Outcome::Draw) {
      ++place->drawn;
    } else if ((game.outcome == Outcome::Black) != (game.ownSide == Color::Black)) {
      ++place->lost;
    } else {
      ++place->won;
      if (game.hints > 0 || game.takeBacks > 0) ++place->wonWithHelp;
    }
  }
}

}  // namespace reversi
