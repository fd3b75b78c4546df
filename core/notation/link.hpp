#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "rules/game_tree.hpp"
#include "rules/player.hpp"
#include "text/message.hpp"

namespace reversi {

/// A game in the page's address: #size=10&black=human&white=random&moves=e4f4.
struct Link {
  /// The link holds the main line.
  GameTree game;
  ByColor<std::optional<Player>> players;
  std::optional<Color> resigned;
};

/// Whether an address fragment has any part of a game link.
bool isGameLink(std::string_view fragment);

/// Reads a fragment, with or without its "#". Parts it does not know are ignored, since sites append their own.
std::expected<Link, Message> readLink(std::string_view fragment);

/// The fragment, with its "#".
std::string writeLink(const Link& link);

}  // namespace reversi
