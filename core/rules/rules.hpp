#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/square_set.hpp"

namespace reversi {

enum class Variant : std::uint8_t {
  Standard,
  /// 8x8 with the same moves, and the fewer discs win.
  Anti,
  /// 10x10 without each corner and its two neighbours along the edges.
  Octagon,
};

inline constexpr std::array kVariants{Variant::Standard, Variant::Anti, Variant::Octagon};

/// "standard", "anti" or "octagon", as flags, files and JSON spell it.
std::string_view variantName(Variant variant);
std::optional<Variant> parseVariant(std::string_view name);

/// Which game is played: which squares exist, and who wins. Nothing else decides either question.
class Rules {
 public:
  /// A size names the standard game on it.
  constexpr Rules(int size = kDefaultSize) : size_(size) {}  // NOLINT(google-explicit-constructor)

  /// Each variant has one size, so `standardSize` serves only the standard game.
  static constexpr Rules of(Variant variant, int standardSize = kDefaultSize) {
    Rules rules(variant == Variant::Anti ? 8 : variant == Variant::Octagon ? 10 : standardSize);
    rules.variant_ = variant;
    return rules;
  }
  static constexpr Rules anti() { return of(Variant::Anti); }
  static constexpr Rules octagon() { return of(Variant::Octagon); }

  /// "6" to "16", "anti" or "octagon".
  std::string name() const;
  static std::optional<Rules> parse(std::string_view name);

  constexpr Variant variant() const { return variant_; }
  constexpr bool isStandard() const { return variant_ == Variant::Standard; }
  /// The number of rows, and of columns.
  constexpr int size() const { return size_; }

  constexpr bool has(Square square) const {
    return square.isOnBoard(size_) && (variant_ != Variant::Octagon || !kCutFromOctagon.contains(square));
  }
  constexpr SquareSet squares() const {
    return variant_ == Variant::Octagon ? SquareSet::board(size_) - kCutFromOctagon : SquareSet::board(size_);
  }
  constexpr int squareCount() const {
    return size_ * size_ - (variant_ == Variant::Octagon ? kCutFromOctagon.count() : 0);
  }
  /// The squares that end every line through them, so that a disc there is never flipped. Octagon has eight.
  constexpr SquareSet corners() const {
    const int last = size_ - 1;
    const int cut = variant_ == Variant::Octagon ? 2 : 0;
    return {{cut, 0}, {last - cut, 0}, {cut, last}, {last - cut, last},
            {0, cut}, {0, last - cut}, {last, cut}, {last, last - cut}};
  }

  constexpr bool fewerDiscsWin() const { return variant_ == Variant::Anti; }
  /// A side's margin if the game ended with these counts: positive if it has won. Empty squares go to the side with
  /// more discs.
  constexpr int margin(int own, int other) const {
    if (own == other) return 0;
    const int lead = own > other ? squareCount() - 2 * other : 2 * own - squareCount();
    return fewerDiscsWin() ? -lead : lead;
  }

  /// The standard sizes come first.
  auto operator<=>(const Rules&) const = default;

 private:
  static constexpr SquareSet kCutFromOctagon{{0, 0}, {1, 0}, {0, 1}, {9, 0}, {8, 0}, {9, 1},
                                             {0, 9}, {1, 9}, {0, 8}, {9, 9}, {8, 9}, {9, 8}};

  Variant variant_ = Variant::Standard;
  int size_;
};

inline constexpr std::array<Rules, 8> kAllRules{6, 8, 10, 12, 14, 16, Rules::anti(), Rules::octagon()};

/// For tables with a row for each of `kAllRules`.
constexpr std::size_t indexOf(Rules rules) { return std::ranges::find(kAllRules, rules) - kAllRules.begin(); }

}  // namespace reversi
