#include "app/train/clue.hpp"

#include <array>
#include <utility>

#include "coach/training/hint_region.hpp"

namespace reversi {
namespace {

/// By Theme. A puzzle's idea may be the answer's or lie in what a wrong move allows, so each must be true of both.
constexpr std::array kClueKeys{"train.clue.corner",     "train.clue.besideCorner", "train.clue.wall",
                               "train.clue.mobility",   "train.clue.edge",         "train.clue.stableDiscs",
                               "train.clue.parity",     "train.clue.wedge",        "train.clue.unbalanced",
                               "train.clue.stonerTrap", "train.clue.sacrifice",    "train.clue.tempo",
                               "train.clue.diagonal",   "train.clue.access",       "train.clue.swindle"};
static_assert(std::ssize(kClueKeys) == std::to_underlying(coach::Theme::ForcedResult));

}  // namespace

void showClue(DrillView& view, Square answer, std::optional<coach::Theme> theme, const Catalogue& text) {
  const Position& position = view.board.position;
  const bool hasIdea = theme && coach::isCause(*theme);
  auto region = coach::HintRegion::narrowing(position, answer);
  if (!region && !hasIdea) region = coach::HintRegion::quarterWith(answer, position.size());

  std::vector<std::string> sentences;
  if (hasIdea) sentences.push_back(text(kClueKeys[std::to_underlying(*theme)]));
  if (region) {
    sentences.push_back(
        text(Message("train.clue.region").with("from", region->topLeft.name()).with("to", region->bottomRight.name())));
    for (const Square square : region->squares()) {
      view.board.marks.push_back({square, Mark::Kind::Area, "", text("train.square.region")});
    }
  }
  view.status.detail = text.sentences(sentences);
}

void showClue(DrillView& view, const coach::ProblemRun& run, const Catalogue& text) {
  // The theme is that of the first move.
  showClue(view, run.answer(), run.turns().size() == 1 ? std::optional(run.problem().theme) : std::nullopt, text);
}

DrillOffer hintOffer(coach::Help given, bool enabled) {
  return {.action = DrillAction::Hint,
          .label = given == coach::Help::None ? "play.hint" : "train.showMe",
          .enabled = enabled};
}

}  // namespace reversi
