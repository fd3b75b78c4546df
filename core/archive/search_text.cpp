#include "archive/search_text.hpp"

#include <algorithm>
#include <utility>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace reversi {
namespace {

const std::string& searchableName(const GameSummary& game, Color side, const RowWords& words) {
  if (!game.names[side].empty()) return game.names[side];
  if (game.seats[side].level) return words.levels[game.seats[side].level->rank];
  return game.ownSide == side ? words.you : words.colors[side];
}

/// A variant goes by its name and not by its size, so that "8x8" finds only the standard game.
std::string searchableKind(const GameKind& kind, const RowWords& words) {
  if (!kind.rules.isStandard()) return words.variants[std::to_underlying(kind.rules.variant())];
  const std::string size = std::to_string(kind.rules.size());
  return size + 'x' + size + (kind.handicap ? ' ' + words.handicap : "");
}

}  // namespace

bool playsAs(const GameSummary& game, Color side, const std::vector<std::string_view>& names, const RowWords& words) {
  if (std::ranges::all_of(names, [](std::string_view word) { return word.empty(); })) return game.ownSide == side;
  const std::string name = foldForSearch(searchableName(game, side, words));
  return std::ranges::any_of(names, [&name](std::string_view word) { return !word.empty() && name.contains(word); });
}

std::string searchableText(const GameSummary& game, const RowWords& words) {
  if (!game.readable) return "";
  const std::string& result = game.inPlay ? words.inPlay : words.outcomes[std::to_underlying(game.outcome)];
  return foldForSearch(join({searchableName(game, Color::Black, words), searchableName(game, Color::White, words),
                             game.date, game.event, searchableKind(game.kind, words), result,
                             std::to_string(game.discs.black) + '-' + std::to_string(game.discs.white)},
                            " "));
}

}  // namespace reversi
