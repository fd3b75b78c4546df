#include "app/play/adviser.hpp"

namespace reversi {
namespace {

constexpr int kHintMilliseconds = 1000;
constexpr int kMoveValuesMilliseconds = 8000;
/// A player who has walked away must not leave every core busy.
constexpr int kThinkAheadMilliseconds = 30000;

}  // namespace

Adviser::Adviser(Context& context, std::function<void()> onHelpNoted)
    : context_(context), onHelpNoted_(std::move(onHelpNoted)), advice_(context.engines, [this] { noteHelp(); }) {}

void Adviser::beginTurn(OpenGame* open) {
  open_ = open;
  hintWanted_ = false;
  updateSearches();
}

void Adviser::updateSearches() {
  thinkingAhead_ = {};
  if (open_ == nullptr || context_.tab() != Tab::Play) return advice_.stop();
  searchForAdvice();
  thinkAhead();
}

void Adviser::hint() {
  if (open_ == nullptr) return;
  hintWanted_ = true;
  searchForAdvice();
}

void Adviser::show(PlayView& view) const {
  const Catalogue& text = context_.text;
  if (hintWanted_) view.status.detail = text("hint.looking");
  const Reply* advice = shownAdvice();
  if (advice == nullptr) return;
  const Line& best = advice->lines.front();
  if (context_.settings().showMoveValues) {
    view.board.marks = valueMarks(advice->lines, text);
  } else {
    view.board.marks = {{best.moves.front(), Mark::Kind::Best, "", text("square.best")}};
  }
  if (!hintWanted_) return;
  view.status.detail = text(Message(best.score.exact ? "hint.exact" : "hint.estimate")
                                .with("square", best.moves.front().name())
                                .with("value", signedDiscs(best.score.roundedDiscs())));
}

const Reply* Adviser::shownAdvice() const {
  const std::optional<Reply>& reply = advice_.reply();
  // A hint that changed with every iteration would be no hint, so a lone one waits for the search to end.
  return reply && (reply->done || context_.settings().showMoveValues) ? &*reply : nullptr;
}

void Adviser::searchForAdvice() {
  const bool allMoves = context_.settings().showMoveValues;
  if (!allMoves && !hintWanted_) return advice_.stop();
  advice_.keepSearching({.task = allMoves ? Task::AllMoves : Task::BestMove,
                         .position = open_->shown().position,
                         .limits = {.milliseconds = allMoves ? kMoveValuesMilliseconds : kHintMilliseconds}});
  // The answer may be here already, from a game that had the same position.
  noteHelp();
}

/// Searching the player's position leaves the table full of answers to the likeliest moves.
void Adviser::thinkAhead() {
  const Game& game = open_->game();
  const Position& position = open_->shown().position;
  const bool facesMax = game.isInPlay() && game.seats[opposite(position.toMove())].level == Level::max();
  if (context_.thinksAhead() != true || !facesMax) return;
  thinkingAhead_ =
      context_.engines.searchWhileIdle({.position = position, .limits = {.milliseconds = kThinkAheadMilliseconds}});
}

void Adviser::noteHelp() {
  const Game& game = open_->game();
  const Position& position = open_->shown().position;
  // The four first moves are alike, so their values tell nothing.
  const bool wasHelp = shownAdvice() != nullptr && (hintWanted_ || !position.isOfficialStart());
  if (!wasHelp || game.turn.helped || !game.isInPlay() || !game.soleHuman() || open_->isDeleted()) return;
  open_->change([](Game& played) {
    played.turn.helped = true;
    ++played.help.hints;
  });
  onHelpNoted_();
}

}  // namespace reversi
