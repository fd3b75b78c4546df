#include "archive/game_index.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "archive/search_text.hpp"
#include "notation/board_string.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

/// More changes than this are an import or the like, and the list waits for a lull in it.
constexpr std::size_t kFewChanges = 50;
constexpr Milliseconds kLull = 400;
constexpr Milliseconds kListAgain = 3000;
constexpr int kGamesPerIndexPage = 500;

}  // namespace

struct GameIndex::Entry {
  ListedGame game;
  std::string line;
  Milliseconds keptAt = 0;
  int place = 0;
  bool readable = false;
  std::string searchable;

  static bool isBefore(const std::shared_ptr<Entry>& a, const std::shared_ptr<Entry>& b) {
    return std::tie(b->keptAt, a->place, a->game.id, a->line) < std::tie(a->keptAt, b->place, b->game.id, b->line);
  }
};

GameIndex::GameIndex(GameDatabase& database, Repository& repository, Clock& clock, Explorer& explorer)
    : database_(database),
      repository_(repository),
      clock_(clock),
      explorer_(explorer),
      watching_(repository.watch([this](const StoredGame* game) { noteChange(game); })) {}

void GameIndex::look(Look look) {
  const Look before = std::exchange(look_, std::move(look));
  const bool translated = look_.words != before.words;
  if (translated) {
    // A list that is being read has words of the language before.
    stale_ = stale_ || arriving_;
    for (const auto& entry : entries_) entry->searchable = searchableText(entry->game.summary(), look_.words);
  }
  if (translated || look_.query != before.query) search();
  const bool returns = !looking_;
  looking_ = true;
  hasNews_ = true;
  if (returns || (!stale_ && changes_.size() <= kFewChanges)) catchUp();
}

void GameIndex::catchUp() {
  if (arriving_ || !looking_) return;
  if (!stale_) {
    if (!changes_.empty()) applyChanges();
    return;
  }
  stale_ = false;
  arriving_.emplace();
  changes_.clear();
  loadAfter("");
}

std::optional<Listing> GameIndex::takeNews() {
  if (!hasNews_ || !looking_) return std::nullopt;
  hasNews_ = false;
  const int count = static_cast<int>(matches_.size());
  Listing listing{loaded_, trouble_, static_cast<int>(entries_.size()), count};
  // When the list has shrunk, the page will be scrolled back to its end.
  const int end = std::min(look_.endRow, count);
  for (int row = std::max(0, end - (look_.endRow - look_.firstRow)); row < end; ++row) {
    listing.rows[row] = matches_[row]->game;
  }
  if (look_.cursorRow < count) listing.rows[look_.cursorRow] = matches_[look_.cursorRow]->game;
  return listing;
}

std::vector<GameKey> GameIndex::found() const {
  std::vector<GameKey> keys;
  keys.reserve(matches_.size());
  for (const Entry* entry : matches_) keys.push_back({entry->game.id, entry->line});
  return keys;
}

GameIndex::Entries GameIndex::entriesOf(const std::string& id, const std::string& summaries) const {
  Entries entries;
  for (const GameSummary& game : readSummaries(id, summaries)) {
    const int index = static_cast<int>(entries.size());
    entries.push_back(std::make_shared<Entry>(Entry{.game = {id, summaries, index},
                                                    .line = game.key.line,
                                                    .keptAt = game.keptAt,
                                                    .place = game.place,
                                                    .readable = game.readable,
                                                    .searchable = searchableText(game, look_.words)}));
  }
  return entries;
}

void GameIndex::noteChange(const StoredGame* game) {
  stale_ = stale_ || game == nullptr;
  if (game != nullptr && (loaded_ || arriving_)) changes_[game->id] = writeSummaries(*game);
  const bool bulk = game == nullptr || changes_.size() > kFewChanges;
  waiting_ = clock_.after(bulk ? kLull : 0, [this] { catchUp(); });
}

void GameIndex::loadAfter(const std::string& key) {
  loading_ = database_.list(key, kGamesPerIndexPage, GameDatabase::Part::Summaries, [this](const auto& page) {
    trouble_ = page ? std::nullopt : std::optional(explainDatabaseError(page.error()));
    if (page) addPage(*page);
    page&& std::ssize(*page) == kGamesPerIndexPage ? loadAfter(page->back().key) : finishLoading();
  });
}

void GameIndex::addPage(const std::vector<GameDatabase::Entry>& page) {
  for (const GameDatabase::Entry& stored : page) {
    const std::string id = idOfKey(stored.key);
    Entries entries = entriesOf(id, stored.summary);
    if (id == stored.key) {
      arrivingFirst_[id] = std::move(entries);
      continue;
    }
    std::ranges::move(entries, std::back_inserter(*arriving_));
    const auto first = arrivingFirst_.find(id);
    if (first == arrivingFirst_.end() || first->second.empty() || !first->second.front()->readable) continue;
    arrivingFirst_.erase(first);
    doubled_.push_back(id);
  }
}

void GameIndex::finishLoading() {
  if (!trouble_) {
    entries_ = std::move(*arriving_);
    for (auto& first : arrivingFirst_) std::ranges::move(first.second, std::back_inserter(entries_));
    std::ranges::sort(entries_, Entry::isBefore);
  }
  arriving_.reset();
  arrivingFirst_.clear();
  // Any update merges the two entries.
  if (!doubled_.empty()) merging_ = repository_.update(doubled_, [](std::size_t, FoundGame&) {}, [](const auto&) {});
  doubled_.clear();
  loaded_ = true;
  for (const StoredGame* game : repository_.unsaved()) changes_.try_emplace(game->id, writeSummaries(*game));
  applyChanges();
  stale_ = stale_ || trouble_;
  if (stale_) waiting_ = clock_.after(trouble_ ? kListAgain : kLull, [this] { catchUp(); });
}

void GameIndex::applyChanges() {
  std::erase_if(entries_, [this](const auto& entry) { return changes_.contains(entry->game.id); });
  Entries changed;
  while (!changes_.empty()) {
    const auto change = changes_.extract(changes_.begin());
    std::ranges::move(entriesOf(change.key(), change.mapped()), std::back_inserter(changed));
  }
  std::ranges::sort(changed, Entry::isBefore);
  Entries merged;
  merged.reserve(entries_.size() + changed.size());
  std::ranges::merge(entries_, changed, std::back_inserter(merged), Entry::isBefore);
  entries_ = std::move(merged);
  search();
  hasNews_ = true;
}

void GameIndex::noteExplorerChange() {
  if (!looking_ || look_.query.board.empty()) return;
  search();
  hasNews_ = true;
}

void GameIndex::search() {
  const GameQuery& query = look_.query;
  const auto board = readBoardString(query.board);
  const std::vector<GameKey> reaching = board ? explorer_.index().gamesReaching(*board) : std::vector<GameKey>();
  const auto reaches = [&reaching](const Entry& entry) {
    const auto keys = std::ranges::equal_range(reaching, entry.game.id, {}, &GameKey::id);
    return std::ranges::any_of(keys, [&](const GameKey& key) { return entry.line.empty() || key.line == entry.line; });
  };
  const auto has = [&](const Entry& entry, const std::vector<std::string_view>& words) {
    if (!std::ranges::all_of(words, [&](std::string_view word) { return entry.searchable.contains(word); }))
      return false;
    return !query.side || playsAs(entry.game.summary(), *query.side, words, look_.words);
  };
  const std::vector<std::string_view> words = split(query.words, ' ');
  const std::vector<std::string_view> otherWords = split(query.otherWords, ' ');
  matches_.clear();
  for (const auto& entry : entries_) {
    if (has(*entry, words) || (reaches(*entry) && has(*entry, otherWords))) matches_.push_back(entry.get());
  }
}

}  // namespace reversi
