#include "app/review/game_notes.hpp"

#include <algorithm>

#include "notation/decoding.hpp"
#include "notation/fields.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

std::string typedLine(const std::string& typed) { return std::string(trim(cleanLine(typed))); }

std::string typedTags(const std::string& typed) {
  std::string words = typedLine(typed);
  std::ranges::replace_if(words, [](char character) { return character == ',' || character == '#'; }, ' ');
  std::string tags;
  for (const std::string_view word : split(words, ' ')) {
    if (!word.empty()) tags += (tags.empty() ? "#" : " #") + std::string(word);
  }
  return tags;
}

}  // namespace

GameNotes GameNotes::of(const Game& game, NodeId node) {
  return {game.tree[node].comment, game.names.black, game.names.white, game.date, game.event, game.tags};
}

void GameNotes::applyTo(Game& game, NodeId node) const {
  if (comment) game.tree.setComment(node, std::string(trim(cleanText(*comment))));
  if (blackName) game.names.black = typedLine(*blackName);
  if (whiteName) game.names.white = typedLine(*whiteName);
  if (date) game.date = readDate(typedLine(*date));
  if (event) game.event = typedLine(*event);
  if (tags) game.tags = typedTags(*tags);
}

}  // namespace reversi
