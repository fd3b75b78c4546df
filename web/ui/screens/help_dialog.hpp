#pragma once

#include "app/view/rule_cards.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// Rules in pictures, cut from the top of `area`.
void drawRule(Ui& ui, Rect& area, const RuleCard& rule);
void drawRules(Ui& ui, Rect& area, Variant variant = Variant::Standard);

/// "How to play". True when the player closes it.
bool helpDialog(Ui& ui);

}  // namespace reversi::ui
