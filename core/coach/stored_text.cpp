#include "coach/stored_text.hpp"

#include "text/strings.hpp"

namespace reversi::coach {
namespace {

constexpr ByColor<char> kLetters{'X', 'O'};

}  // namespace

std::string storePosition(const Position& position) {
  std::string text;
  for (const Square square : SquareSet::board(position.size())) {
    const auto disc = position.at(square);
    text += disc ? kLetters[*disc] : '-';
    if (square.column() == position.size() - 1) text += ' ';
  }
  return text + kLetters[position.toMove()];
}

std::optional<Position> loadPosition(const Json& json) {
  const std::string text = json.string().value_or("");
  for (const int size : kBoardSizes) {
    if (std::ssize(text) != size * (size + 1) + 1) continue;
    ByColor<SquareSet> discs;
    for (const Square square : SquareSet::board(size)) {
      for (const Color color : kColors) {
        if (text[square.row() * (size + 1) + square.column()] == kLetters[color]) discs[color].insert(square);
      }
    }
    const auto position = Position::fromSetup(size, discs, text.back() == kLetters.white ? Color::White : Color::Black);
    if (position && storePosition(*position) == text) return *position;
  }
  return std::nullopt;
}

std::string storeSquares(const std::vector<Square>& squares) {
  std::string text;
  for (const Square square : squares) text += (text.empty() ? "" : " ") + square.name();
  return text;
}

std::optional<std::vector<Square>> loadSquares(const Json& json) {
  const auto text = json.string();
  if (!text) return std::nullopt;
  std::vector<Square> squares;
  if (text->empty()) return squares;
  for (const std::string_view name : split(*text, ' ')) {
    const auto square = Square::parse(name);
    if (!square) return std::nullopt;
    squares.push_back(*square);
  }
  return squares;
}

std::optional<Square> loadMove(const Json& json, const Position& position) {
  const auto move = Square::parse(json.string().value_or(""));
  return move && !position.whyIllegal(*move) ? move : std::nullopt;
}

std::unexpected<Message> damaged(std::string place, std::optional<std::size_t> index) {
  if (index) place += '[' + std::to_string(*index) + ']';
  return std::unexpected(Message("coach.file.damaged").with("place", std::move(place)));
}

std::optional<Message> versionFault(const Json& file, int version) {
  if (!file.isObject()) return Message("coach.file.unreadable");
  const std::int64_t found = file["version"].integer().value_or(0);
  if (found == version) return std::nullopt;
  return found > version ? Message("coach.file.newer") : damaged("version").error();
}

}  // namespace reversi::coach
