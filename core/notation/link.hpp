#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "game/game.hpp"
#include "text/message.hpp"

namespace reversi {

/// A game from the page's address: #size=10&black=human&white=random&moves=e4f4.
struct ReadLink {
  /// Its id is empty when the link carries none.
  Game record;
  /// A seat that the link does not name reads as a person's.
  ByColor<bool> namesSeat;
};

/// The value of one part of a link.
std::string percentDecoded(std::string_view text);

/// Whether an address fragment has any part of a game link.
bool isGameLink(std::string_view fragment);

/// Reads a fragment, with or without its "#". Parts it does not know are ignored, since sites append their own.
std::expected<ReadLink, Message> readLink(std::string_view fragment);

/// For a line that is shared apart from its game. The same line always gets the same id.
Game withIdOfItsOwn(Game game);

/// The fragment, with its "#": the start, the seats, the played line, a resignation and the id.
std::string writeLink(const Game& game);

}  // namespace reversi
