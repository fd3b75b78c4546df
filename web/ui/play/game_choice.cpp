#include "ui/play/game_choice.hpp"

#include <algorithm>

#include "app/view/words.hpp"
#include "ui/kit/controls.hpp"

namespace reversi::ui {
namespace {

template <typename Value>
std::optional<Value> chooseAnother(Ui& ui, const char* id, Rect& area, const char* title, std::span<const Value> values,
                                   Value chosen, const std::function<Choice(Value)>& describe) {
  std::vector<Choice> choices(values.size());
  std::ranges::transform(values, choices.begin(), describe);
  const auto index = static_cast<int>(std::ranges::find(values, chosen) - values.begin());
  const auto picked = choose(ui, id, area, ui.text(title), choices, index);
  return picked && picked != index ? std::optional(values[*picked]) : std::nullopt;
}

}  // namespace

std::optional<Variant> chooseVariant(Ui& ui, Rect& area, Variant chosen, std::span<const Variant> offered) {
  return chooseAnother<Variant>(ui, "variant", area, "variant.title", offered, chosen,
                                [&](Variant variant) { return Choice{ui.text(variantLabel(variant))}; });
}

std::optional<int> chooseSize(Ui& ui, Rect& area, int chosen) {
  return chooseAnother<int>(ui, "size", area, "setup.size", kBoardSizes, chosen, [&](int size) {
    return Choice{.label = std::to_string(size), .spoken = ui.text(kindLabel({size}))};
  });
}

void chooseHandicap(Ui& ui, Rect& area, Setup& setup) {
  std::vector<Choice> counts{{.label = ui.text("handicap.none"), .spoken = ui.text("handicap.noneLabel")}};
  for (int corners = 1; corners <= Handicap::kMostCorners; ++corners) {
    counts.push_back(
        {.label = std::to_string(corners), .spoken = ui.text(Message("handicap.corners").with("count", corners))});
  }
  setup.handicap =
      choose(ui, "handicap", area, ui.text("handicap.choice"), counts, setup.handicap).value_or(setup.handicap);
  if (setup.handicap == 0) return;
  const std::vector<Choice> takers{{ui.text(setup.hasOwnSide() ? "handicap.forYou" : "handicap.forBlack")},
                                   {ui.text(setup.hasOwnSide() ? "handicap.forOpponent" : "handicap.forWhite")}};
  if (const auto picked =
          choose(ui, "taker", area, ui.text("handicap.taker"), takers, setup.handicapForOpponent ? 1 : 0)) {
    setup.handicapForOpponent = *picked == 1;
  }
}

}  // namespace reversi::ui
