#pragma once

#include "app/view/rule_cards.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

inline constexpr float kNewRuleHeight = 84;

/// A variant's rule, as a picture and a sentence, to stand beside the board. True when the player puts it away.
bool newRuleCard(Ui& ui, Rect rect, const RuleCard& rule);

}  // namespace reversi::ui
