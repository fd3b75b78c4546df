// The page of the player's openings.
#include <algorithm>

#include "app/train/train_pages.hpp"
#include "notation/move_text.hpp"
#include "notation/openings.hpp"

namespace reversi {

std::string lineAddress(const coach::Repertoire::Prepared& prepared) { return "openings/" + prepared.name(); }

std::string lineImportAddress(Color side) { return "import/" + std::string(colorName(side)); }

TrainEntry TrainPages::openingsEntry() const {
  const auto lines = std::ssize(store_.repertoire->lines());
  const Message due = Message("train.errors.due").with("count", store_.repertoire->dueCount(store_.now()));
  return {"openings", text_("repertoire.title"),
          lines == 0 ? text_("repertoire.invite")
                     : text_.list({text_(Message("repertoire.lines").with("count", lines)), text_(due)})};
}

TrainPageView TrainPages::openings(int first) const {
  TrainPageView view = page(text_("repertoire.title"), openingsEntry().caption);
  const auto lines = store_.repertoire->lines();
  const int end = std::min(first + kLinesPerPage, static_cast<int>(lines.size()));
  for (int i = first; i < end; ++i) {
    const auto& [side, line] = lines[i];
    if (i == first || side != lines[i - 1].side) {
      view.sections.push_back({.heading = text_(Message("repertoire.as").with("color", colorLabel(side)))});
    }
    const GameTree tree = line.played();
    const NodeId last = tree.lineEnd();
    const auto opening = openingOf(tree, last);
    const int due = store_.repertoire->dueCount(lines[i], store_.now());
    std::vector title{
        text_(opening ? Message(std::string(opening->key)) : Message("setup.sizeOption").with("size", line.size))};
    if (due > 0) title.push_back(text_(Message("train.errors.due").with("count", due)));
    view.sections.back().entries.push_back({.address = lineAddress(lines[i]),
                                            .title = text_.list(title),
                                            .caption = writeMoves(tree.movesTo(last), " "),
                                            .picture = tree[last].position});
  }
  if (end < std::ssize(lines)) {
    const Message more = Message("repertoire.lines").with("count", std::ssize(lines) - end);
    view.sections.push_back(
        {.entries = {{"openings/" + std::to_string(end + 1), text_("repertoire.more"), text_(more)}}});
  }
  if (view.sections.empty()) view.sections = {{.note = text_("repertoire.how")}};

  view.aside = {
      {.heading = text_("repertoire.addLines"),
       .entries = {{kReviewAddress, text_("repertoire.fromExplorer"), text_("repertoire.fromExplorerText")}}}};
  for (const Color side : kColors) {
    view.aside[0].entries.push_back({lineImportAddress(side),
                                     text_(Message("repertoire.fromFile").with("color", colorLabel(side))),
                                     text_("repertoire.fromFileText")});
  }
  view.suggestion = lines.empty() ? TrainEntry{kReviewAddress, text_("repertoire.fromExplorer")}
                                  : TrainEntry{"rehearse", text_("repertoire.rehearse")};
  return view;
}

}  // namespace reversi
