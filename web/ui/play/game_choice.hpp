#pragma once

#include <optional>
#include <span>

#include "profile/settings.hpp"
#include "ui/kit/ui.hpp"

// Which game is played. Each cuts what it needs from the top of `area`, and returns only what was not chosen before.
namespace reversi::ui {

std::optional<Variant> chooseVariant(Ui& ui, Rect& area, Variant chosen, std::span<const Variant> offered = kVariants);
std::optional<int> chooseSize(Ui& ui, Rect& area, int chosen);
/// How many corners, and for whom.
void chooseHandicap(Ui& ui, Rect& area, Setup& setup);

}  // namespace reversi::ui
