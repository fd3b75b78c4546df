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

constexpr std::array<std::string_view, 8> kPartNames{"size",  "board",    "black", "white",
                                                     "moves", "resigned", "given", "game"};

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
  const Rules rules =
      Rules::parse(lowerCase(sizeText)).value_or(sizeText.empty() ? kDefaultSize : parseInt(sizeText).value_or(0));
  const int size = rules.size();
  if (!isBoardSize(size)) return std::unexpected(Message("link.badSize").with("text", excerpt(sizeText)));
  if (boardText.empty()) return Position::start(rules);
  auto start = readBoardString(boardText, rules.variant());
  if (start && !sizeText.empty() && start->size() != size) {
    return std::unexpected(Message("link.sizeMismatch").with("size", size).with("board", start->size()));
  }
  return start;
}

/// The id, and after a hyphen a check of the start, since all copies of a game must share that.
std::string checkedId(const std::string& id, const Position& start) {
  return id + '-' + digest(writeBoardString(start)).substr(1, 3);
}

/// A link whose size or board was edited is another game, with an id of its own.
std::string readLinkId(const std::string& text, const Position& start) {
  std::string id = text.substr(0, text.rfind('-'));
  if (text.empty() || (isGameId(id) && checkedId(id, start) == text)) return id;
  return digest(text + writeBoardString(start));
}

}  // namespace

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

bool isGameLink(std::string_view fragment) {
  const auto parts = readParts(fragment);
  // Other sites have a "game" in their addresses too.
  return !parts || parts->size() > parts->count("game") + parts->count("given");
}

std::expected<ReadLink, Message> readLink(std::string_view fragment) {
  const auto parts = readParts(fragment);
  if (!parts) return std::unexpected(parts.error());
  const auto start = readStart(valueOf(*parts, "size"), valueOf(*parts, "board"));
  if (!start) return std::unexpected(start.error());
  auto game = readMoves(*start, valueOf(*parts, "moves"));
  if (!game) return std::unexpected(game.error());

  ReadLink link{Game::of(std::move(*game))};
  Game& record = link.record;
  record.origin = Origin::Link;
  record.id = readLinkId(std::string(valueOf(*parts, "game")), *start);
  record.givenMoves = std::clamp(parseInt(valueOf(*parts, "given")).value_or(0), 0, record.last().number);
  for (const Color color : kColors) {
    const std::string_view who = valueOf(*parts, colorName(color));
    if (who.empty()) continue;
    const auto seat = Seat::parse(lowerCase(who));
    if (!seat) return std::unexpected(Message("link.badPlayer").with("text", excerpt(who)));
    record.seats[color] = *seat;
    link.namesSeat[color] = true;
  }
  if (const std::string_view who = valueOf(*parts, "resigned"); !who.empty()) {
    const auto side = parseColor(lowerCase(who));
    if (!side) return std::unexpected(Message("link.badResigned").with("text", excerpt(who)));
    if (!record.isFinished()) record.ending = Ending::resignationOf(*side);
  }
  return link;
}

Game withIdOfItsOwn(Game game) {
  game.id = digest(writeLink(game));
  return game;
}

std::string writeLink(const Game& game) {
  const Position& start = game.tree.start();
  // A variant stands in place of the size. A release without variants refuses that, and would ignore a part of its own.
  std::string fragment = "#size=" + start.rules().name();
  if (!start.isOfficialStart()) {
    std::string board = writeBoardString(start);
    std::ranges::replace(board, ' ', '+');
    fragment += "&board=" + board;
  }
  for (const Color color : kColors) fragment += "&" + std::string(colorName(color)) + "=" + game.seats[color].name();
  if (!game.id.empty()) fragment += "&game=" + checkedId(game.id, start);
  if (game.givenMoves > 0) fragment += "&given=" + std::to_string(game.givenMoves);
  if (game.end != GameTree::kRoot) fragment += "&moves=" + writeMoves(game.moves());
  if (const auto side = game.ending ? game.ending->resigner() : std::nullopt) {
    fragment += "&resigned=" + std::string(colorName(*side));
  }
  return fragment;
}

}  // namespace reversi
