#pragma once

#include <string_view>
#include <vector>

#include "app/view/board_view.hpp"

namespace reversi {

/// One rule of "How to play". The texts are catalogue keys.
struct RuleCard {
  std::string_view title;
  std::string_view text;
  std::string_view pictureText;
  BoardView picture;
};

/// What sets Anti or Octagon apart.
RuleCard variantCard(Variant variant);
/// All the rules of a game. A variant's own comes first.
std::vector<RuleCard> ruleCards(Variant variant = Variant::Standard);

}  // namespace reversi
