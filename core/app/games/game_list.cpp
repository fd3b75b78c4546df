#include "app/games/game_list.hpp"

#include <algorithm>
#include <utility>

#include "app/games/game_query.hpp"
#include "app/games/game_row.hpp"
#include "archive/wire.hpp"

namespace reversi {
namespace {

/// Fetched beyond each edge of the sight. More are asked for when half of them have been used.
constexpr int kSpareRows = 40;
constexpr Milliseconds kLookAgain = 5000;

}  // namespace

GameList::GameList(Context& context) : context_(context), look_{.endRow = 2 * kSpareRows} {
  context.onChange([this] { updateForTab(); });
  // The database tells the archive of every other change.
  watching_ = context.games.watch([this](const StoredGame* game) {
    if (!onShow_ || game == nullptr || context_.games.findUnsaved(game->id) == nullptr) return;
    waiting_ = context_.clock.after(0, [this] { look(); });
  });
}

void GameList::showRows(int first, int end, int cursor) {
  const bool near = look_.firstRow <= std::max(0, first - kSpareRows / 2) && end + kSpareRows / 2 <= look_.endRow;
  const bool hasCursor = cursor == look_.cursorRow || (cursor >= look_.firstRow && cursor < look_.endRow);
  look_.cursorRow = cursor;
  if (near && hasCursor && look_.words == rowWords(context_.text)) return;
  look_.firstRow = std::max(0, first - kSpareRows);
  look_.endRow = end + kSpareRows;
  look();
}

void GameList::search(std::string query) {
  query_ = std::move(query);
  look_ = {.query = readGameQuery(query_, context_.text), .endRow = 2 * kSpareRows};
  look();
}

void GameList::updateForTab() {
  const bool wasOnShow = std::exchange(onShow_, context_.tab() == Tab::Games);
  if (onShow_) context_.games.recover();
  if (onShow_ && !wasOnShow) look();
  if (wasOnShow && !onShow_) context_.archive.tell("lookAway");
}

void GameList::look() {
  waiting_ = {};
  if (!onShow_) return;
  look_.words = rowWords(context_.text);
  looking_ = context_.archive.ask("look", wire::write(look_), [this](const auto& reply) { receive(reply); });
}

void GameList::receive(const std::expected<Json, Message>& reply) {
  if (!reply) {
    listing_.trouble = reply.error();
    waiting_ = context_.clock.after(kLookAgain, [this] { look(); });
    return;
  }
  Listing listing = wire::readListing(*reply);
  // A worker that takes the place of a lost one starts with nothing.
  if (listing_.loaded && !listing.loaded) return;
  listing_ = std::move(listing);
  rows_.clear();
  for (const auto& [row, game] : listing_.rows) rows_.emplace(row, game.summary());
}

}  // namespace reversi
