#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace reversi {

inline constexpr std::array kBoardSizes{6, 8, 10, 12, 14, 16};
inline constexpr int kDefaultSize = 8;
inline constexpr int kMaxSize = 16;

constexpr bool isBoardSize(int size) { return size >= kBoardSizes.front() && size <= kMaxSize && size % 2 == 0; }

enum class Color : std::uint8_t { Black, White };

inline constexpr std::array kColors{Color::Black, Color::White};

constexpr Color opposite(Color color) { return color == Color::Black ? Color::White : Color::Black; }

/// "black" or "white", as files, links and JSON spell it.
constexpr std::string_view colorName(Color color) { return color == Color::Black ? "black" : "white"; }

constexpr std::optional<Color> parseColor(std::string_view name) {
  for (const Color color : kColors) {
    if (name == colorName(color)) return color;
  }
  return std::nullopt;
}

/// One value for each side.
template <typename T>
struct ByColor {
  T black{};
  T white{};

  constexpr T& operator[](Color color) { return color == Color::Black ? black : white; }
  constexpr const T& operator[](Color color) const { return color == Color::Black ? black : white; }
  bool operator==(const ByColor&) const = default;
};

/// A square from a1 (top left) to p16. It is the same value on every board size.
class Square {
 public:
  constexpr Square() = default;
  constexpr Square(int column, int row) : index_(static_cast<std::uint8_t>(row * kMaxSize + column)) {}

  static constexpr Square fromIndex(int index) { return {index % kMaxSize, index / kMaxSize}; }

  /// Reads exactly a letter, in either case, and a row number.
  static std::optional<Square> parse(std::string_view text);

  constexpr int column() const { return index_ % kMaxSize; }
  constexpr int row() const { return index_ / kMaxSize; }
  constexpr int index() const { return index_; }
  constexpr bool isOnBoard(int size) const { return column() < size && row() < size; }
  std::string name() const;

  auto operator<=>(const Square&) const = default;

 private:
  std::uint8_t index_ = 0;
};

}  // namespace reversi
