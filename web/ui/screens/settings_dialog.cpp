#include "ui/screens/settings_dialog.hpp"

#include "ui/kit/panels.hpp"

namespace reversi::ui {

SettingsOutcome settingsDialog(Ui& ui, App& app) {
  Context& context = app.context;
  bool wantsHelp = false;
  const auto content = [&](Rect& area) {
    const auto option = [&](const char* key, bool Settings::* field) {
      const bool on = context.settings().*field;
      if (toggle(ui, key, area.cutTop(kControlHeight), ui.text(key), on)) {
        context.changeSettings([&](Settings& settings) { settings.*field = !on; });
      }
    };
    option("settings.sound", &Settings::sound);
    option("settings.legalMoves", &Settings::showLegalMoves);
    option("settings.moveValues", &Settings::showMoveValues);
    area.cutTop(kGap);

    const std::vector<Choice> themes{
        {ui.text("settings.system")}, {ui.text("settings.light")}, {ui.text("settings.dark")}};
    if (const auto picked = choose(ui, "theme", area, ui.text("settings.theme"), themes,
                                   std::to_underlying(context.settings().theme))) {
      context.changeSettings([&](Settings& settings) { settings.theme = static_cast<ThemeChoice>(*picked); });
    }
    wantsHelp = button(ui, "help", area.cutTop(kControlHeight), {ui.text("help.title"), icons::kHelp});
    link(ui, "notices", area.cutTop(kControlHeight), ui.text("settings.notices"), "third-party-notices.txt");
  };
  if (dialog(ui, "settings", {.title = ui.text("settings.title"), .content = content})) return SettingsOutcome::Closed;
  return wantsHelp ? SettingsOutcome::WantsHelp : SettingsOutcome::Open;
}

}  // namespace reversi::ui
