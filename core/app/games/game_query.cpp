#include "app/games/game_query.hpp"

#include "app/view/words.hpp"
#include "notation/board_string.hpp"
#include "notation/move_text.hpp"
#include "notation/openings.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace reversi {
namespace {

/// The words without the phrase, if they have it as whole words.
std::optional<std::string> withoutPhrase(const std::string& words, std::string_view phrase) {
  std::string padded = ' ' + words + ' ';
  const std::size_t place = padded.find(' ' + std::string(phrase) + ' ');
  if (phrase.empty() || place == std::string::npos) return std::nullopt;
  return std::string(trim(padded.erase(place, phrase.size() + 1)));
}

}  // namespace

GameQuery readGameQuery(const std::string& typed, const Catalogue& text) {
  GameQuery query{.words = foldForSearch(typed)};
  for (const Color side : kColors) {
    const auto rest =
        withoutPhrase(query.words, foldForSearch(text(side == Color::Black ? "explorer.asBlack" : "explorer.asWhite")));
    if (rest) query = {.words = *rest, .side = side};
  }

  // A line of moves is of the standard game, unless a variant is named too.
  std::vector<Rules> candidates{8, 6, 10, 12, 14, 16};
  for (const Rules rules : {Rules::anti(), Rules::octagon()}) {
    if (withoutPhrase(query.words, foldForSearch(text(variantLabel(rules.variant()))))) candidates = {rules};
  }

  std::size_t longest = 0;
  const auto consider = [&](std::string_view phrase, std::string_view moves) {
    const auto rest = phrase.size() > longest ? withoutPhrase(query.words, phrase) : std::nullopt;
    for (const Rules rules : candidates) {
      const auto line = rest ? readMoves(Position::start(rules), moves) : std::unexpected(Message(""));
      if (!line) continue;
      longest = phrase.size();
      query.board = writeBoardString((*line)[line->lineEnd()].position);
      query.otherWords = *rest;
      return;
    }
  };
  if (query.words.empty()) return query;
  const std::string suffix = foldForSearch(text("explorer.nameSuffix"));
  for (const Opening& opening : allOpenings()) {
    if (!candidates.front().isStandard()) break;
    const std::string name = foldForSearch(text(opening.key));
    consider(name, opening.moves);
    if (name.ends_with(suffix))
      consider(trim(std::string_view(name).substr(0, name.size() - suffix.size())), opening.moves);
  }
  for (const std::string_view word : split(query.words, ' ')) consider(word, word);
  return query;
}

}  // namespace reversi
