#pragma once

#include "app/app.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

enum class SettingsOutcome { Open, Closed, WantsHelp };

SettingsOutcome settingsDialog(Ui& ui, App& app);

}  // namespace reversi::ui
