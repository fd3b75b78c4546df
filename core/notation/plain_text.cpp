#include "notation/plain_text.hpp"

#include "notation/decoding.hpp"
#include "notation/link.hpp"
#include "notation/obf.hpp"
#include "notation/transcript.hpp"

namespace reversi {
namespace {

std::optional<ReadGame> readLinkIn(std::string_view line) {
  const auto hash = line.find('#');
  if (hash == std::string_view::npos) return std::nullopt;
  line.remove_prefix(hash);
  line = line.substr(0, line.find_first_of(" \t\"<>)"));
  if (!isGameLink(line)) return std::nullopt;
  auto link = readLink(line);
  if (!link) return ReadGame::failed(link.error());
  Record record{.game = std::move(link->game)};
  if (link->resigned && !record.isFinished()) {
    record.ending = Ending{Ending::Reason::Resignation, opposite(*link->resigned)};
  }
  return ReadGame{std::move(record)};
}

/// A file may hold one game to a line or one game over many lines, so legality decides.
bool beginsAnotherGame(const MoveLine& line, const Transcript& game, const Transcript& fresh) {
  const int asNew = fresh.legalLength(line.moves);
  const int asMore = game.legalLength(line.moves);
  const bool pair = line.moves.size() <= 2;
  if (game.empty()) return asNew > asMore && asNew >= 2;
  if (line.number == 1) return true;
  if (line.number > 1) return !pair && (game.isOver() || (asNew >= 3 && asNew > asMore));
  if (game.isOver()) return !pair || asNew > 0;
  if (game.hasFault()) return !pair;
  return pair ? asNew == 2 && asMore < 2 : asMore == 0 || asNew > asMore;
}

}  // namespace

std::optional<ReadGame> takePlainGame(std::string_view& text, std::optional<int> size) {
  const Transcript fresh(size);
  std::optional<Transcript> game;
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    if (const auto board = takeBoard(rest)) {
      if (game) break;
      text = rest;
      if (!board->position) return ReadGame::failed(board->position.error());
      game.emplace(*board->position);
      game->add(findMoves(board->rest, *game, *game).moves);
      continue;
    }
    const std::string_view line = takeLine(rest);
    if (auto link = readLinkIn(line)) {
      if (game) break;
      text = rest;
      return link;
    }
    const MoveLine found = findMoves(line, game ? *game : fresh, fresh);
    if (found.moves.empty()) continue;
    if (game && beginsAnotherGame(found, *game, fresh)) break;
    if (!game) game = fresh;
    game->add(found.moves);
  }
  if (!game) return std::nullopt;
  return game->replay();
}

}  // namespace reversi
