// The rated puzzles by theme, and the shelves of endgame puzzles.
#include <algorithm>

#include "app/train/puzzle_drills.hpp"
#include "app/train/sprint_drill.hpp"
#include "app/train/train_pages.hpp"

namespace reversi {

std::string Shelf::addressOf(int index) const {
  return "puzzles/" + std::to_string(size) + '/' + std::to_string(std::to_underlying(difficulty) + 1) + '/' +
         std::to_string(index + 1);
}

std::string ratedAddress(std::optional<coach::Theme> theme) {
  return theme ? "rated/" + std::string(coach::themeName(*theme)) : "rated";
}

TrainPageView TrainPages::themes() const {
  if (!store_.summary()) return page(text_("train.rated.title"), text_(summaryIsMissing()));
  TrainPageView view =
      page(text_("train.rated.title"), text_(Message("train.rated.yours").with("rating", ratingFigure())));
  TrainSection themes{.heading = text_("train.rated.themes")};
  for (int index = 0; index < coach::kThemeCount; ++index) {
    const auto theme = static_cast<coach::Theme>(index);
    int count = 0;
    for (const coach::Part& part : material_.index()) count += part.count(theme);
    if (count == 0) continue;
    const std::optional<Step> step = stepFor(theme);
    themes.entries.push_back({.address = ratedAddress(theme),
                              .title = text_(coach::themeLabel(theme)),
                              .caption = text_(Message("train.rated.count").with("count", count)),
                              .picture = step ? step->card.picture : std::nullopt});
  }
  view.sections = {themes};
  view.aside = {
      {.note = text_.sentences({text_("train.rated.about"),
                                text_(Message("train.rated.tried").with("count", store_.summary()->attemptCount))}),
       .entries = {sprintEntry(), shelfEntry()}}};
  view.asideFirst = true;
  view.suggestion = {ratedAddress(std::nullopt), text_("train.suggest.rated")};
  return view;
}

TrainPageView TrainPages::shelf(Shelf chosen) const {
  TrainPageView view = page(text_("train.shelf.title"), "");
  ShelfChoice choice{.chosenDifficulty = std::to_underlying(chosen.difficulty)};
  for (const int size : kBoardSizes) {
    if (size == chosen.size) choice.chosenSize = static_cast<int>(choice.sizes.size());
    if (std::ranges::count(material_.puzzles(), size, &coach::Problem::size) > 0) choice.sizes.push_back(size);
  }
  for (int rank = 0; rank < coach::kDifficultyCount; ++rank) {
    const auto difficulty = static_cast<coach::Difficulty>(rank);
    const auto puzzles = puzzlesOn({chosen.size, difficulty});
    const auto solved =
        std::ranges::count_if(puzzles, [this](const coach::Problem* puzzle) { return store_.isSolved(puzzle->id); });
    choice.difficulties.push_back({.title = text_(coach::difficultyLabel(difficulty)),
                                   .caption = tally("train.shelf.tally", solved, std::ssize(puzzles))});
    if (difficulty != chosen.difficulty) continue;
    view.status.detail = text_(Message("train.shelf.status")
                                   .with("solved", solved)
                                   .with("total", std::ssize(puzzles))
                                   .with("kind", describeKind(chosen.size, difficulty)));
  }
  view.shelf = std::move(choice);
  view.grid = grid(chosen);
  const auto& entries = view.grid.entries;
  if (entries.empty()) return view;
  const auto next = (std::ranges::find(entries, false, &TrainEntry::done) - entries.begin()) % std::ssize(entries);
  view.suggestion = {entries[next].address, text_(Message("train.suggest.puzzle").with("number", next + 1))};
  return view;
}

TrainGrid TrainPages::grid(Shelf shelf) const {
  TrainGrid grid{.heading = text_("train.shelf.puzzles")};
  for (const coach::Problem* puzzle : puzzlesOn(shelf)) {
    const auto index = static_cast<int>(grid.entries.size());
    grid.entries.push_back({.address = shelf.addressOf(index),
                            .title = text_(Message("train.puzzle.title").with("number", index + 1)),
                            .done = store_.isSolved(puzzle->id),
                            .picture = puzzle->position});
  }
  return grid;
}

std::vector<const coach::Problem*> TrainPages::puzzlesOn(Shelf shelf) const {
  std::vector<const coach::Problem*> puzzles;
  for (const coach::Problem& puzzle : material_.puzzles()) {
    if (puzzle.size() == shelf.size && puzzle.difficulty == shelf.difficulty) puzzles.push_back(&puzzle);
  }
  return puzzles;
}

TrainEntry TrainPages::shelfEntry() const {
  TrainEntry entry{"puzzles", text_("train.shelf.title"), text_("train.shelf.about")};
  // The endgames are fetched only once they are opened, so the picture is borrowed.
  if (!material_.units().empty()) entry.picture = material_.units().back().positions.front().position;
  return entry;
}

TrainEntry TrainPages::sprintEntry() const {
  const int best = store_.bestSprint();
  TrainEntry entry{kSprintAddress, text_("train.sprint.title"),
                   text_(best == 0 ? Message("train.sprint.about") : describeBestSprint(best))};
  if (!material_.units().empty()) entry.picture = material_.units().front().positions.back().position;
  return entry;
}

}  // namespace reversi
