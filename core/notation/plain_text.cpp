#include "notation/plain_text.hpp"

#include "notation/decoding.hpp"
#include "notation/link.hpp"
#include "notation/obf.hpp"
#include "notation/transcript.hpp"
#include "text/strings.hpp"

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
  if (!link->record.id.empty()) return ReadGame{std::move(link->record)};
  // Without an id it is only a list of moves.
  Game record = Game::of(std::move(link->record.tree));
  record.ending = link->record.ending;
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
  if (game.hasFault()) return !pair || asNew == 2;
  return pair ? asNew == 2 && asMore < 2 : asMore == 0 || asNew > asMore;
}

/// Whether a line that ends with `before` breaks a square: "c3d" and "3c4", or "c3d1" and "0c4".
bool breaksSquare(std::string_view before, std::string_view after) {
  if (after.empty() || !isDigit(after[0])) return false;
  if (before.ends_with('1') && after.size() > 1 && isLetter(after[1])) before.remove_suffix(1);
  const std::size_t end = before.size();
  return end >= 4 && isLetter(before[end - 1]) && isDigit(before[end - 2]) &&
         ((isDigit(before[end - 4]) && isLetter(before[end - 3])) ||
          (isLetter(before[end - 4]) && isDigit(before[end - 3])));
}

}  // namespace

std::string rejoinWrappedSquares(std::string text) {
  const std::string_view all = text;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i] != '\n' || !breaksSquare(all.substr(0, kept), all.substr(i + 1))) text[kept++] = all[i];
  }
  text.resize(kept);
  return text;
}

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
