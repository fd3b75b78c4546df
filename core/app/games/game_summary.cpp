#include "app/games/game_summary.hpp"

#include <array>
#include <limits>

#include "app/view/words.hpp"
#include "notation/decoding.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

/// The places in a summary's JSON array.
namespace summary_item {
enum : std::uint8_t {
  Version,
  KeptAt,
  Place,
  Size,
  Date,
  Event,
  Black,
  White,
  PlayedHere,
  BlackDiscs,
  WhiteDiscs,
  Outcome,
  Counted,
  Count,
};
}  // namespace summary_item

/// More given moves than a balanced opening has mean that the game was taken up part-way.
constexpr int kMostGivenMovesCounted = 8;
constexpr std::size_t kLongestListedText = 120;

/// A name may be as long as its file, and a row is drawn on every event.
std::string listedText(std::string_view text) {
  std::size_t length = std::min(text.size(), kLongestListedText);
  while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80) --length;
  return std::string(text.substr(0, length));
}

std::string listedName(const GameSummary& game, Color side, const Catalogue& text) {
  if (!game.players) return game.names[side].empty() ? text(colorLabel(side)) : game.names[side];
  if (const auto level = (*game.players)[side].level) return text(levelName(*level));
  return text((*game.players)[opposite(side)].isHuman() ? colorLabel(side) : Message("player.you"));
}

std::string listedResult(Outcome outcome, const Catalogue& text) {
  constexpr std::array kKeys{"games.unfinished", "games.blackWon", "games.whiteWon", "games.draw"};
  return text(kKeys[std::to_underlying(outcome)]);
}

}  // namespace

Json GameSummary::write(const StoredGame& game) {
  const KeptGame& kept = game.kept;
  const Record& record = kept.record;
  const auto name = [&](Color side) {
    return kept.players ? (*kept.players)[side].name() : listedText(record.players[side]);
  };
  const Position& last = record.lastPosition();
  const bool whole = kept.givenMoves <= kMostGivenMovesCounted && record.game.start() == Position::start(last.size());
  return Json::array({StoredGame::kVersion, game.keptAt, game.place, last.size(), listedText(record.date),
                      listedText(record.event), name(Color::Black), name(Color::White), kept.players.has_value(),
                      last.count(Color::Black), last.count(Color::White), std::to_underlying(outcomeOf(record)),
                      std::to_underlying(whole ? game.played : Outcome::Open)});
}

GameSummary GameSummary::read(std::string id, const Json& json) {
  namespace item = summary_item;
  const std::vector<Json> items = json.items();
  if (items.size() != item::Count || items[item::Version].integer() != StoredGame::kVersion) return {std::move(id)};
  const auto text = [&items](int index) { return items[index].string().value_or(""); };
  const auto number = [&items](int index, int most) { return items[index].integer(0, most).value_or(0); };
  const auto outcomeAt = [&](int index) {
    return static_cast<Outcome>(number(index, std::to_underlying(Outcome::Draw)));
  };
  constexpr int kSquares = kMaxSize * kMaxSize;
  GameSummary game{.id = std::move(id),
                   .keptAt = items[item::KeptAt].integer().value_or(0),
                   .place = number(item::Place, std::numeric_limits<int>::max()),
                   .size = number(item::Size, kMaxSize),
                   .date = text(item::Date),
                   .event = text(item::Event),
                   .names = {text(item::Black), text(item::White)},
                   .discs = {number(item::BlackDiscs, kSquares), number(item::WhiteDiscs, kSquares)},
                   .outcome = outcomeAt(item::Outcome),
                   .counted = outcomeAt(item::Counted)};
  game.readable = isBoardSize(game.size);
  if (game.readable && items[item::PlayedHere].boolean() == true) {
    const auto black = Player::parse(game.names.black);
    const auto white = Player::parse(game.names.white);
    if (black && white) game.players = {*black, *white};
  }
  return game;
}

GameRow describeGame(const GameSummary& game, const Catalogue& text) {
  if (!game.readable) return {.details = text("games.unreadable"), .spoken = text("games.unreadable")};
  std::vector<std::string> details;
  if (!game.date.empty()) details.push_back(game.date);
  details.push_back(text(Message("games.size").with("size", game.size)));
  if (!game.event.empty()) details.push_back(game.event);

  GameRow row{.result = listedResult(game.outcome, text), .details = text.list(details)};
  for (const Color side : kColors) {
    row.names[side] = listedName(game, side, text);
    row.discs[side] = std::to_string(game.discs[side]);
  }
  if (game.outcome == Outcome::Black) row.winner = Color::Black;
  if (game.outcome == Outcome::White) row.winner = Color::White;
  row.spoken = text(Message("games.row")
                        .with("black", row.names.black)
                        .with("white", row.names.white)
                        .with("first", row.discs.black)
                        .with("second", row.discs.white)
                        .with("result", row.result)
                        .with("details", row.details));
  return row;
}

std::string searchableText(const GameSummary& game, const Catalogue& text) {
  if (!game.readable) return "";
  const std::string size = std::to_string(game.size);
  return foldForSearch(join({listedName(game, Color::Black, text), listedName(game, Color::White, text), game.date,
                             game.event, size + 'x' + size, listedResult(game.outcome, text),
                             std::to_string(game.discs.black) + '-' + std::to_string(game.discs.white)},
                            " "));
}

std::string foldForSearch(std::string_view text) {
  // U+00C0 to U+00FF, which UTF-8 writes as 0xc3 and one more byte.
  constexpr std::string_view kPlainLetters = "aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnooooo/ouuuuyty";
  static_assert(kPlainLetters.size() == 64);
  const std::string lower = lowerCase(foldToAscii(text));
  std::string folded;
  for (std::size_t i = 0; i < lower.size(); ++i) {
    const bool accented = lower[i] == '\xc3' && i + 1 < lower.size();
    folded += accented ? kPlainLetters[lower[++i] & 0x3f] : lower[i];
  }
  return folded;
}

}  // namespace reversi
