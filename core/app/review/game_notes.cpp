#include "app/review/game_notes.hpp"

#include <algorithm>

#include "notation/decoding.hpp"
#include "notation/fields.hpp"
#include "text/strings.hpp"

namespace reversi {

GameNotes GameNotes::of(const Game& game, NodeId node) {
  return {game.tree[node].comment, game.names, game.date, game.event, game.tags};
}

void GameNotes::applyTo(Game& game, NodeId node) const {
  const auto line = [](const std::string& typed) { return std::string(trim(cleanLine(typed))); };
  game.tree.setComment(node, std::string(trim(cleanText(comment))));
  game.names = {line(names.black), line(names.white)};
  game.date = readDate(line(date));
  game.event = line(event);
  std::string words = line(tags);
  std::ranges::replace_if(words, [](char character) { return character == ',' || character == '#'; }, ' ');
  game.tags.clear();
  for (const std::string_view word : split(words, ' ')) {
    if (!word.empty()) game.tags += (game.tags.empty() ? "#" : " #") + std::string(word);
  }
}

}  // namespace reversi
