#include "app/view/square_typing.hpp"

#include <utility>

#include "text/strings.hpp"

namespace reversi {

SquareTyping::Result SquareTyping::press(std::string_view key, int size) {
  const std::string before = std::exchange(typed_, {});
  if (key.size() != 1) return {};
  if (!isDigit(key[0])) {
    if (Square::parse(std::string(key) + "1")) typed_ = key;
    return {.consumed = !typed_.empty()};
  }
  if (before.empty()) return {};
  const auto square = Square::parse(before + key[0]);
  const bool mayGoOn = square && square->row() == 0 && square->isOnBoard(size) && size >= 10;
  if (mayGoOn) typed_ = before + key[0];
  return {.consumed = true, .square = square, .complete = square && !mayGoOn};
}

}  // namespace reversi
