#include "app/games/game_list.hpp"

#include <algorithm>

#include "app/games/game_database.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr int kGamesPerPage = 1000;
/// Deletions this close together are undone as one.
constexpr Milliseconds kDeletionRun = 10'000;

bool isListedBefore(const GameSummary& a, const GameSummary& b) {
  if (a.keptAt != b.keptAt) return a.keptAt > b.keptAt;
  return a.place != b.place ? a.place < b.place : a.id < b.id;
}

}  // namespace

GameList::GameList(Context& context) : context_(context) {
  context.onChange([this] { loadIfNeeded(); });
  // A small change brings its rows along. After a large one, the list is read again.
  context.mailbox.on("gamesChanged", [this](const Json& event) {
    stale_ = stale_ || !event["rows"].isArray();
    if (stale_) return loadIfNeeded();
    for (const Json& row : event["rows"].items()) changedRows_.push_back(row);
    if (!arriving_) applyChanges();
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

void GameList::remove(int firstRow, int rows) {
  std::vector<Json> ids;
  for (int row = firstRow; row < firstRow + rows; ++row) ids.emplace_back((*this)[row].id);
  context_.mailbox.ask("deleteGames", {{"ids", Json::array(ids)}}, [this](const Json& answer) {
    if (!answer["error"].isNull()) return context_.notices.warn(GameDatabase::explainFailure(answer["error"]));
    const Milliseconds now = context_.clock.now();
    if (now - std::exchange(removedAt_, now) > kDeletionRun) removedIds_.clear();
    for (const Json& id : answer["value"].items()) removedIds_.push_back(id);
    context_.notices.inform(Message("games.deleted").with("count", std::ssize(removedIds_)),
                            NoticeAction{Message("games.undo"), [this] { undoRemoval(); }});
  });
}

void GameList::undoRemoval() {
  if (removedIds_.empty()) return;
  const Json ids = Json::array(std::exchange(removedIds_, {}));
  for (const Notice& notice : context_.notices.all()) {
    if (notice.message.key != "games.deleted") continue;
    context_.notices.dismiss(notice.id);
    break;
  }
  context_.mailbox.ask("undeleteGames", {{"ids", ids}}, [this, ids](const Json& answer) {
    if (answer["error"].isNull()) return;
    removedIds_ = ids.items();
    context_.notices.warn(GameDatabase::explainFailure(answer["error"]),
                          NoticeAction{Message("games.undo"), [this] { undoRemoval(); }});
  });
}

void GameList::loadIfNeeded() {
  if (!stale_ || arriving_ || context_.tab() != Tab::Games) return;
  stale_ = false;
  arriving_.emplace();
  changedRows_.clear();
  loadAfter("");
}

void GameList::loadAfter(const std::string& id) {
  context_.mailbox.ask("listGames", {{"after", id}, {"count", kGamesPerPage}},
                       [this](const Json& answer) { receivePage(answer); });
}

void GameList::receivePage(const Json& answer) {
  if (!answer["error"].isNull()) {
    trouble_ = GameDatabase::explainFailure(answer["error"]);
    arriving_.reset();
    stale_ = true;
    return;
  }
  const std::vector<Json> rows = answer["value"].items();
  for (const Json& row : rows) arriving_->push_back(entryOf(row));
  if (std::ssize(rows) == kGamesPerPage) return loadAfter(arriving_->back()->game.id);

  entries_ = *std::exchange(arriving_, std::nullopt);
  // A heap sort, for its small code.
  const auto before = [](const auto& a, const auto& b) { return isListedBefore(a->game, b->game); };
  std::ranges::make_heap(entries_, before);
  std::ranges::sort_heap(entries_, before);
  loaded_ = true;
  trouble_.reset();
  applyChanges();
  loadIfNeeded();
}

void GameList::applyChanges() {
  for (const Json& row : std::exchange(changedRows_, {})) {
    auto changed = entryOf(row);
    std::erase_if(entries_, [&](const auto& entry) { return entry->game.id == changed->game.id; });
    if (row["summary"].isNull()) continue;
    const auto place = std::ranges::partition_point(
        entries_, [&](const auto& entry) { return isListedBefore(entry->game, changed->game); });
    entries_.insert(place, std::move(changed));
  }
  search(query_);
  countStandings();
}

void GameList::countStandings() {
  standings_.clear();
  for (const auto& entry : entries_) {
    const GameSummary& game = entry->game;
    if (!game.players || game.counted == Outcome::Open) continue;
    const auto& [black, white] = *game.players;
    if (black.isHuman() == white.isHuman()) continue;
    const Level level = black.isHuman() ? *white.level : *black.level;
    auto place = std::ranges::find_if(standings_, [&](const Standing& standing) {
      return standing.size > game.size || (standing.size == game.size && standing.level >= level);
    });
    if (place == standings_.end() || place->size != game.size || place->level != level) {
      place = standings_.insert(place, {game.size, level});
    }
    const bool won = (game.counted == Outcome::Black) == black.isHuman();
    ++(game.counted == Outcome::Draw ? place->drawn : won ? place->won : place->lost);
  }
}

std::unique_ptr<GameList::Entry> GameList::entryOf(const Json& row) {
  return std::make_unique<Entry>(Entry{GameSummary::read(row["id"].string().value_or(""), row["summary"])});
}

}  // namespace reversi
