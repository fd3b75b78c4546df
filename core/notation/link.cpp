#include "notation/link.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "notation/board_string.hpp"
#include "notation/move_text.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

using Parts = std::map<std::string, std::string, std::less<>>;

constexpr std::array<std::string_view, 6> kPartNames{"size", "board", "black", "white", "moves", "resigned"};

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = text.data() + i + 1;
    if (text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      i += 2;
    } else {
      decoded += text[i] == '+' ? ' ' : text[i];
    }
  }
  return decoded;
}

std::expected<Parts, Message> readParts(std::string_view fragment) {
  if (fragment.starts_with('#')) fragment.remove_prefix(1);
  Parts parts;
  for (const std::string_view part : split(fragment, '&')) {
    const auto equals = part.find('=');
    const std::string name = lowerCase(part.substr(0, equals));
    if (equals == std::string_view::npos || std::ranges::find(kPartNames, name) == kPartNames.end()) continue;
    if (!parts.emplace(name, trim(percentDecoded(part.substr(equals + 1)))).second) {
      return std::unexpected(Message("link.repeated").with("part", name));
    }
  }
  return parts;
}

std::string_view valueOf(const Parts& parts, std::string_view name) {
  const auto found = parts.find(name);
  return found == parts.end() ? std::string_view() : found->second;
}

std::expected<Position, Message> readStart(std::string_view sizeText, std::string_view boardText) {
  const int size = sizeText.empty() ? kDefaultSize : parseInt(sizeText).value_or(0);
  if (!isBoardSize(size)) return std::unexpected(Message("link.badSize").with("text", excerpt(sizeText)));
  if (boardText.empty()) return Position::start(size);
  auto start = readBoardString(boardText);
  if (start && !sizeText.empty() && start->size() != size) {
    return std::unexpected(Message("link.sizeMismatch").with("size", size).with("board", start->size()));
  }
  return start;
}

}  // namespace

bool isGameLink(std::string_view fragment) {
  const auto parts = readParts(fragment);
  return !parts || !parts->empty();
}

std::expected<Link, Message> readLink(std::string_view fragment) {
  const auto parts = readParts(fragment);
  if (!parts) return std::unexpected(parts.error());
  const auto start = readStart(valueOf(*parts, "size"), valueOf(*parts, "board"));
  if (!start) return std::unexpected(start.error());
  auto game = readMoves(*start, valueOf(*parts, "moves"));
  if (!game) return std::unexpected(game.error());

  Link link{.game = std::move(*game)};
  for (const Color color : kColors) {
    const std::string_view who = valueOf(*parts, colorName(color));
    link.players[color] = Player::parse(lowerCase(who));
    if (!who.empty() && !link.players[color])
      return std::unexpected(Message("link.badPlayer").with("text", excerpt(who)));
  }
  const std::string_view resigned = valueOf(*parts, "resigned");
  link.resigned = parseColor(lowerCase(resigned));
  if (!resigned.empty() && !link.resigned) {
    return std::unexpected(Message("link.badResigned").with("text", excerpt(resigned)));
  }
  return link;
}

std::string writeLink(const Link& link) {
  const GameTree& game = link.game;
  std::string fragment = "#size=" + std::to_string(game.size());
  if (game.start() != Position::start(game.size())) {
    std::string board = writeBoardString(game.start());
    std::ranges::replace(board, ' ', '+');
    fragment += "&board=" + board;
  }
  for (const Color color : kColors) {
    if (const auto& player = link.players[color])
      fragment += "&" + std::string(colorName(color)) + "=" + player->name();
  }
  if (game.lineEnd() != GameTree::kRoot) fragment += "&moves=" + writeMoves(game.movesTo(game.lineEnd()));
  if (link.resigned) fragment += "&resigned=" + std::string(colorName(*link.resigned));
  return fragment;
}

}  // namespace reversi
