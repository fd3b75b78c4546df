#include "notation/csv.hpp"

#include <algorithm>

#include "notation/decoding.hpp"
#include "notation/fields.hpp"
#include "notation/move_words.hpp"
#include "notation/plain_text.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr std::size_t kMostColumns = 1024;
/// How far down the header may be, and how far below it the first game.
constexpr int kRowsSearched = 20;
constexpr std::size_t kBytesSearched = 1 << 16;

/// The length of the quoted cell that the text begins with, or 0. A quote that is never closed is only a character.
std::size_t quotedLength(std::string_view text, char separator) {
  if (!text.starts_with('"')) return 0;
  std::size_t end = text.find('"', 1);
  while (end != std::string_view::npos && text.substr(end).starts_with("\"\"")) end = text.find('"', end + 2);
  if (end == std::string_view::npos) return 0;
  return end + 1 == text.size() || text[end + 1] == separator || isSpace(text[end + 1]) ? end + 1 : 0;
}

std::vector<std::string> takeRow(std::string_view& text, char separator) {
  std::vector<std::string> row;
  for (bool more = true; more;) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    std::string cell;
    const std::size_t quoted = quotedLength(text, separator);
    for (std::size_t i = 1; i + 1 < quoted; i += text[i] == '"' ? 2 : 1) cell += text[i];
    std::size_t end = quoted;
    while (end < text.size() && text[end] != separator && text[end] != '\n') ++end;
    cell += trim(text.substr(quoted, end - quoted));
    if (row.size() < kMostColumns) row.push_back(std::move(cell));
    more = end < text.size() && text[end] == separator;
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return row;
}

std::string columnName(std::string_view cell) {
  std::string name = keyword(cell);
  std::erase_if(name, [](char c) { return !isLetter(c) && static_cast<unsigned char>(c) < 0x80; });
  return name;
}

bool namesMoves(std::string_view name) {
  return name.size() <= 24 &&
         (name.contains("move") || name.contains("transcript") || name.contains("kifu") || name.contains("sequence") ||
          name == "game" || name == "record" || name.contains("棋譜") || name.contains("手順") || name == "着手");
}

/// The most squares that one of the first rows has in a column.
int mostSquares(std::string_view rows, char separator, std::size_t column) {
  int most = 0;
  for (int i = 0; i < kRowsSearched && !rows.empty(); ++i) {
    const std::vector<std::string> row = takeRow(rows, separator);
    const std::string cell = column < row.size() ? foldToAscii(row[column]) : "";
    most = std::max(most, splitWords(cell).squares());
  }
  return most;
}

/// A side, a score, a player's name, or eOthello's 1 for Black and -1 for White.
std::optional<Ending> readWinner(std::string_view cell, const ByColor<std::string>& names) {
  const std::string text = keyword(cell);
  const auto isOneOf = [&](std::string_view words) { return words.contains('|' + text + '|'); };
  if (isOneOf("|1|1.0|+1|b|black|black wins|black won|黒|黒勝ち|") || cell == names.black) {
    return Ending{Ending::Reason::Other, Color::Black};
  }
  if (isOneOf("|-1|-1.0|w|white|white wins|white won|白|白勝ち|") || cell == names.white) {
    return Ending{Ending::Reason::Other, Color::White};
  }
  return isOneOf("|0|0.0|draw|tie|引き分け|引分|") ? Ending{Ending::Reason::Other} : readScore(text);
}

/// A result that cannot be understood is kept as a comment.
void keepResult(std::string_view cell, Game& game) {
  if (cell.empty() || cell == "*" || game.isFinished()) return;
  game.ending = readWinner(cell, game.names);
  if (!game.ending) game.tree.setComment(game.end, std::string(cell));
}

}  // namespace

std::optional<CsvTable> CsvTable::takeHeader(std::string_view& text) {
  std::string_view sample = text.substr(0, kBytesSearched);
  for (int line = 0; line < kRowsSearched && !sample.empty(); ++line, takeLine(sample)) {
    for (const char separator : std::string_view(",;\t|")) {
      std::string_view rows = sample;
      CsvTable table;
      table.separator_ = separator;
      for (const std::string& cell : takeRow(rows, separator)) table.names_.push_back(columnName(cell));
      if (table.names_.size() < 2 || mostSquares(sample.substr(0, sample.size() - rows.size()), '\n', 0) > 2) continue;
      int most = 1;
      for (std::size_t column = 0, tried = 0; column < table.names_.size() && tried < 8; ++column) {
        if (!namesMoves(table.names_[column])) continue;
        ++tried;
        const int squares = mostSquares(rows, separator, column);
        if (squares > most) table.movesColumn_ = column;
        most = std::max(most, squares);
      }
      if (most == 1) continue;
      text.remove_prefix(rows.data() - text.data());
      return table;
    }
  }
  return std::nullopt;
}

std::string_view CsvTable::cell(const std::vector<std::string>& row,
                                std::initializer_list<std::string_view> names) const {
  for (std::size_t column = 0; column < std::min(row.size(), names_.size()); ++column) {
    if (std::ranges::find(names, names_[column]) != names.end()) return row[column];
  }
  return {};
}

void CsvTable::readDetails(const std::vector<std::string>& row, Game& game) const {
  game.names = {readName(cell(row, {"black", "blackplayer", "blackname", "playerblack", "黒", "黒番", "先手"})),
                readName(cell(row, {"white", "whiteplayer", "whitename", "playerwhite", "白", "白番", "後手"}))};
  game.date = readDate(cell(row, {"date", "year", "日付", "対局日", "年"}));
  game.event = readName(cell(row, {"event", "tournament", "tournamentname", "大会", "大会名"}));
  const int dealt = dealtMovesIn(game.event + ' ' + std::string(cell(row, {"variant", "type", "opening"})));
  if (dealt > 0) game.givenMoves = std::min(dealt, game.last().number);
}

std::optional<ReadGame> CsvTable::takeGame(std::string_view& text, std::optional<Rules> rules) const {
  while (!text.empty()) {
    const std::vector<std::string> row = takeRow(text, separator_);
    // A row of another width has lost its columns, so its moves are looked for in all of it.
    const bool fits = row.size() == names_.size();
    const std::string moves = cleanLine(foldToAscii(fits ? row[movesColumn_] : join(row, " ")));
    if (trim(moves).empty() || columnName(moves) == names_[movesColumn_]) continue;
    const auto named = fits ? variantIn(cell(row, {"variant"})) : std::nullopt;
    const Variant variant = named.value_or(rules.value_or(Rules()).variant());
    std::optional<Rules> rowRules = rules && rules->variant() == variant ? rules : std::nullopt;
    if (variant != Variant::Standard) rowRules = Rules::of(variant);
    if (const std::string_view stated = cell(row, {"size", "boardsize", "サイズ"}); fits && !stated.empty()) {
      const auto read = readRules(stated, variant);
      if (!read) return ReadGame::failed(read.error());
      rowRules = *read;
    }
    std::string_view rest = moves;
    std::optional<ReadGame> game = takePlainGame(rest, rowRules);
    if (!game && !fits) continue;
    if (!game)
      game = ReadGame{.fault = Fault{Message("moves.notSquare").with("text", excerpt(moves)), 1, excerpt(moves)}};
    readDetails(row, game->record);
    if (!game->fault) keepResult(cell(row, {"winner", "result", "勝者", "結果", "勝敗"}), game->record);
    return game;
  }
  return std::nullopt;
}

}  // namespace reversi
