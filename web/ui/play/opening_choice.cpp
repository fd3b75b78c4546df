#include "ui/play/opening_choice.hpp"

#include "notation/openings.hpp"
#include "text/strings.hpp"
#include "ui/kit/panels.hpp"

namespace reversi::ui {

void OpeningChoice::draw(Ui& ui, Rect& area, Setup& setup) {
  if (toggle(ui, "balanced", area.cutTop(kControlHeight), ui.text("setup.balanced"), setup.balancedOpening)) {
    setup.balancedOpening = !setup.balancedOpening;
    setup.namedOpening.clear();
  }
  paragraph(ui, "balanced-text", area, ui.text("setup.balancedText"), kSmallText, ui.theme.muted);
  if (!setup.allowsNamedOpening()) return;

  const bool named = setup.opening().has_value();
  if (toggle(ui, "named", area.cutTop(kControlHeight, 4), ui.text("setup.named"), named)) {
    setup.namedOpening = named ? "" : allOpenings().front().moves;
    setup.balancedOpening = false;
  }
  if (!named) return;
  textField(ui, "opening-search", area.cutTop(kControlHeight, kGap), "searchbox", ui.text("setup.findOpening"),
            search_);
  const std::string wanted = lowerCase(trim(search_));
  std::vector<Opening> found;
  std::vector<Choice> choices;
  int chosen = 0;
  for (const Opening& opening : allOpenings()) {
    const std::string name = ui.text(opening.key);
    const bool isChosen = opening.moves == setup.namedOpening;
    if (!isChosen && !lowerCase(name).contains(wanted)) continue;
    if (isChosen) chosen = static_cast<int>(found.size());
    found.push_back(opening);
    choices.push_back({name});
  }
  const int columns = area.width < 500 ? 1 : 3;
  if (const auto picked = choose(ui, "opening", area, ui.text("setup.opening"), choices, chosen, columns)) {
    setup.namedOpening = found[*picked].moves;
  }
}

}  // namespace reversi::ui
