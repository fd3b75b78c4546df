#include "coach/stored_text.hpp"

#include "notation/board_string.hpp"
#include "notation/move_text.hpp"

namespace reversi::coach {

std::optional<Position> loadPosition(const Json& json) {
  const std::string text = json.string().value_or("");
  const auto position = readBoardString(text);
  // The reader is lenient: it would take a board that has lost a cell for one without a side to move.
  if (!position || writeBoardRows(*position) != text) return std::nullopt;
  return *position;
}

std::optional<std::vector<Square>> loadSquares(const Json& json) {
  const auto text = json.string();
  return text ? readSquares(*text) : std::nullopt;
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
