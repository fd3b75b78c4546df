#include "ui/play/setup_dialog.hpp"

#include <algorithm>

#include "app/view/words.hpp"
#include "ui/kit/panels.hpp"

namespace reversi::ui {
namespace {

template <typename Values>
int indexIn(const Values& values, int value) {
  return static_cast<int>(std::ranges::lower_bound(values, value) - values.begin());
}

void chooseMaxTime(Ui& ui, std::string_view id, Rect& area, Context& context) {
  std::vector<Choice> times;
  times.reserve(kMaxThinkingSeconds.size());
  for (const int seconds : kMaxThinkingSeconds)
    times.push_back({ui.text(Message("setup.seconds").with("count", seconds))});
  const int chosen = indexIn(kMaxThinkingSeconds, context.settings().maxSeconds);
  if (const auto picked = choose(ui, id, area, ui.text("setup.maxTime"), times, chosen)) {
    context.changeSettings([&](Settings& settings) { settings.maxSeconds = kMaxThinkingSeconds[*picked]; });
  }
}

}  // namespace

std::optional<int> chooseSize(Ui& ui, Rect& area, int chosen) {
  std::vector<Choice> sizes;
  for (const int size : kBoardSizes) {
    sizes.push_back({.label = std::to_string(size), .spoken = ui.text(Message("setup.sizeOption").with("size", size))});
  }
  const auto picked = choose(ui, "size", area, ui.text("setup.size"), sizes, indexIn(kBoardSizes, chosen));
  return picked && kBoardSizes[*picked] != chosen ? std::optional(kBoardSizes[*picked]) : std::nullopt;
}

std::optional<Level> chooseLevel(Ui& ui, std::string_view id, Rect& area, const std::string& title, Level chosen,
                                 Context& context) {
  std::vector<Choice> levels;
  for (Level level = Level::random(); level <= Level::max(); ++level.rank) {
    const bool numbered = level != Level::random() && level != Level::max();
    levels.push_back({ui.text(levelName(level)), numbered ? ui.text(levelRank(level)) : "",
                      ui.text(Message("level.option").with("name", levelName(level)).with("rank", levelRank(level)))});
  }
  const auto picked = choose(ui, id, area, title, levels, chosen.rank, 4);
  if (chosen == Level::max()) chooseMaxTime(ui, std::string(id) + "-time", area, context);
  return picked ? std::optional(Level{*picked}) : std::nullopt;
}

std::optional<Setup> SetupDialog::draw(Ui& ui) {
  if (!draft_) return std::nullopt;
  // A low, wide screen gets two columns, so that it need not scroll.
  const bool wide = ui.screen.height < 600 && ui.screen.width >= 620;
  const auto content = [&](Rect& area) {
    Rect left = wide ? area.column(0, 2, 2 * kPadding) : area;
    drawGameChoices(ui, left);
    Rect right = wide ? area.column(1, 2, 2 * kPadding) : left;
    drawLevelChoices(ui, right);
    if (toggle(ui, "balanced", right.cutTop(kControlHeight, 4), ui.text("setup.balanced"), draft_->balancedOpening)) {
      draft_->balancedOpening = !draft_->balancedOpening;
    }
    area.cutTop(std::max(left.y, right.y) - area.y);
  };
  bool started = false;
  const Command start{
      "start", {.label = ui.text("setup.start"), .look = Button::Look::Primary}, [&] { started = true; }};
  if (dialog(ui, "setup", {ui.text("setup.title"), content, {start}, wide ? 760.0F : 420.0F})) draft_.reset();
  return started ? std::exchange(draft_, std::nullopt) : std::nullopt;
}

void SetupDialog::drawGameChoices(Ui& ui, Rect& area) {
  Setup& setup = *draft_;
  setup.size = chooseSize(ui, area, setup.size).value_or(setup.size);
  const std::vector<Choice> opponents{{ui.text("setup.computer")},
                                      {ui.text("setup.person")},
                                      {.label = ui.text("setup.watch"), .spoken = ui.text("setup.watchLabel")}};
  if (const auto picked =
          choose(ui, "opponent", area, ui.text("setup.opponent"), opponents, std::to_underlying(setup.opponent))) {
    setup.opponent = static_cast<OpponentChoice>(*picked);
  }
  if (setup.opponent != OpponentChoice::Computer) return;

  const std::vector<Choice> sides{{ui.text("color.black")}, {ui.text("color.white")}, {ui.text("setup.randomSide")}};
  if (const auto picked = choose(ui, "side", area, ui.text("setup.side"), sides, std::to_underlying(setup.side))) {
    setup.side = static_cast<SideChoice>(*picked);
  }
}

void SetupDialog::drawLevelChoices(Ui& ui, Rect& area) {
  Setup& setup = *draft_;
  const auto edit = [&](std::string_view id, const Message& title, Level& level) {
    level = chooseLevel(ui, id, area, ui.text(title), level, context_).value_or(level);
  };
  if (setup.opponent == OpponentChoice::Computer) edit("level", Message("setup.level"), setup.level);
  if (setup.opponent == OpponentChoice::Watch) {
    edit("black-level", Message("setup.levelOf").with("color", colorLabel(Color::Black)), setup.blackLevel);
    edit("white-level", Message("setup.levelOf").with("color", colorLabel(Color::White)), setup.level);
  }
}

}  // namespace reversi::ui
