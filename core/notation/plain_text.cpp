#include "notation/plain_text.hpp"

#include <algorithm>

#include "notation/board_diagram.hpp"
#include "notation/board_string.hpp"
#include "notation/decoding.hpp"
#include "notation/fields.hpp"
#include "notation/link.hpp"
#include "notation/obf.hpp"
#include "notation/score_sheet.hpp"
#include "notation/transcript.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

/// The first game link in a line, from its "#" to where an address must end.
std::string_view findLink(std::string_view line) {
  for (std::size_t hash = line.find('#'); hash != std::string_view::npos; hash = line.find('#', hash + 1)) {
    const auto endsLink = [](char c) { return c <= ' ' || c > '~' || std::string_view("#\"'<>)],;|").contains(c); };
    const std::string_view link(line.begin() + hash, std::find_if(line.begin() + hash + 1, line.end(), endsLink));
    if (isGameLink(link)) return link;
  }
  return {};
}

ReadGame readLinkInProse(std::string_view text) {
  auto link = readLink(text);
  // A full stop ends the sentence, unless it is an empty square.
  if (!link) link = readLink(text.substr(0, text.find_last_not_of(".:!?*_") + 1));
  if (!link) return ReadGame::failed(link.error());
  if (!link->record.id.empty()) return {std::move(link->record)};
  // Without an id it is only a list of moves.
  Game record = Game::of(std::move(link->record.tree));
  record.ending = link->record.ending;
  record.givenMoves = link->record.givenMoves;
  return {std::move(record)};
}

/// Takes a link, with the rest of its line unless another link stands there.
std::optional<ReadGame> takeLink(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view line = takeLine(rest);
  const std::string_view link = findLink(line);
  if (link.empty()) return std::nullopt;
  const std::size_t end = link.data() + link.size() - line.data();
  text = findLink(line.substr(end)).empty() ? rest : text.substr(end);
  return readLinkInProse(link);
}

/// The games that are whole in themselves, as no transcript goes on from them.
std::optional<ReadGame> takeWholeGame(std::string_view& text, Variant variant) {
  if (const auto sheet = ScoreSheet::take(text)) return sheet->read(variant);
  return takeLink(text);
}

/// "0-1" or "White resigns" at the end of a line. Discs like "5-2" may only be the count so far.
std::optional<Ending> statedEnding(std::string_view line) {
  constexpr std::size_t kTail = 20;
  line = line.substr(0, line.find_last_not_of(" \t.)") + 1);
  const std::string tail = lowerCase(line.substr(line.size() - std::min(line.size(), kTail)));
  const std::string last = tail.substr(tail.find_last_of(" \t") + 1);
  if (last == "1-0" || last == "0-1" || last == "1/2-1/2") return readScore(last);
  for (const Color side : kColors) {
    if (tail.contains(std::string(colorName(side)) + " resign")) return Ending::resignationOf(side);
  }
  return std::nullopt;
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
  if (pair) return asNew == 2 && asMore < 2;
  // Where a slip hides the answer, another game shows by using the same squares.
  if ((game.hasFault() || asMore == 0) && asNew < 2 && line.moves.size() > 3) return game.repeats(line.moves) > 1;
  return asMore == 0 || asNew > asMore;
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

/// Takes a variant's name from before a board or a list of moves. Before other words it is prose.
std::optional<Variant> takeVariantOfGame(std::string_view& text) {
  std::string_view rest = text;
  const auto variant = takeVariantName(rest);
  std::string_view board = rest;
  if (!variant || (!Square::parse(rest.substr(0, 2)) && !takeBoard(board))) return std::nullopt;
  text = rest;
  return variant;
}

ReadGame replayWithEnding(Transcript& game, const std::optional<Ending>& stated) {
  ReadGame read = game.replay();
  if (!read.fault && !read.record.isFinished()) read.record.ending = stated;
  return read;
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

std::optional<ReadGame> takePlainGame(std::string_view& text, std::optional<Rules> rules) {
  Transcript fresh(rules);
  std::optional<Transcript> game;
  std::optional<Ending> ending;
  std::optional<Color> turn;
  // Where the words about a board that may follow begin.
  std::string_view caption = text;
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    if (const auto named = takeVariantOfGame(rest)) {
      if (game) break;
      rules = Rules::of(*named);
      fresh = Transcript(rules);
    }
    const Variant variant = rules.value_or(Rules()).variant();
    if (auto whole = takeWholeGame(rest, variant)) {
      if (game) break;
      text = rest;
      return whole;
    }
    if (const auto board = takeBoard(rest, turn, variant)) {
      text = game ? caption : rest;
      if (game) break;
      if (!board->position) return ReadGame::failed(board->position.error());
      game.emplace(*board->position);
      game->add(findMoves(board->rest, *game, *game).moves);
      ending = statedEnding(board->rest);
      caption = rest;
      continue;
    }
    const std::string_view line = takeLine(rest);
    const MoveLine found = findMoves(line, game ? *game : fresh, fresh);
    if (found.moves.empty()) {
      turn = statedTurn(line).or_else([&] { return turn; });
      if (game && !ending) ending = statedEnding(line);
      continue;
    }
    if (!game) {
      game = fresh;
    } else if (beginsAnotherGame(found, *game, fresh)) {
      break;
    }
    game->add(found.moves);
    ending = statedEnding(line);
    caption = rest;
  }
  if (!game) return std::nullopt;
  return replayWithEnding(*game, ending);
}

}  // namespace reversi
