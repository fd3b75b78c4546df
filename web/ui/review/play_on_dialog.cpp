#include "ui/review/play_on_dialog.hpp"

#include "ui/live/live_panel.hpp"
#include "ui/play/game_choice.hpp"
#include "ui/play/setup_dialog.hpp"

namespace reversi::ui {

void PlayOnDialog::draw(Ui& ui) {
  RoutedDialog& routed = review_.dialogs().playOn;
  if (!routed.isOpen()) return clock_.reset(std::nullopt);
  Setup& setup = review_.dialogs().playOnSetup;
  bool started = false;
  const char* const start = setup.opponent == OpponentChoice::Friend ? "live.invite" : "setup.start";
  const Button button{.label = ui.text(start), .look = Button::Look::Primary, .enabled = clock_.isValid()};
  const Dialog spec{.title = ui.text("review.playOn"),
                    .content = [&](Rect& area) { drawChoices(ui, area, setup); },
                    .buttons = {{"start", button, [&] { started = true; }}},
                    .head =
                        [&](Rect rect) {
                          setup.opponent = chooseOpponent(ui, rect, setup.opponent, false).value_or(setup.opponent);
                        }};
  if (dialog(ui, "review.playOn", spec) || started) routed.close();
  if (started) review_.playOn(setup);
}

void PlayOnDialog::drawChoices(Ui& ui, Rect& area, Setup& setup) {
  if (setup.hasOwnSide()) chooseSide(ui, area, setup.side);
  if (setup.opponent == OpponentChoice::Computer) {
    setup.level = chooseLevel(ui, "level", area, ui.text("setup.level"), setup.level, context_).value_or(setup.level);
  }
  if (setup.opponent == OpponentChoice::Friend) nameField(ui, area, context_);
  clock_.draw(ui, area, setup.clock);
  if (const std::vector<Variant> variants = review_.variantsToPlayOn(); variants.size() > 1) {
    setup.variant = chooseVariant(ui, area, setup.variant, variants).value_or(setup.variant);
  }
}

}  // namespace reversi::ui
