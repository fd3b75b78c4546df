#include "coach/training/personal_puzzle.hpp"

#include <algorithm>
#include <utility>

#include "coach/stored_text.hpp"
#include "notation/board_string.hpp"

namespace reversi::coach {

std::vector<PersonalPuzzle> PersonalPuzzle::worstIn(const Report& report, Color side, bool isOwn, Time now) {
  const auto isErrorOfSide = [side](const MoveReport& move) { return move.side() == side && move.isError(); };
  std::vector<PersonalPuzzle> puzzles;
  for (const MoveReport& move : report.moves) {
    if (!isErrorOfSide(move)) continue;
    const auto worse = std::ranges::count_if(report.moves, [&](const MoveReport& other) {
      return isErrorOfSide(other) &&
             std::pair(other.verdict->accuracy, &other) < std::pair(move.verdict->accuracy, &move);
    });
    if (worse >= kMostPerGame) continue;
    puzzles.push_back(
        {{.due = now}, move.position, move.move, move.analysis->best.moves.front(), isOwn, !move.provisional});
  }
  return puzzles;
}

std::optional<PersonalPuzzle> PersonalPuzzle::load(const Json& saved) {
  const auto position = loadPosition(saved["board"]);
  if (!position) return std::nullopt;
  const auto played = loadMove(saved["played"], *position);
  const auto best = loadMove(saved["best"], *position);
  const auto schedule = Schedule::loadFields(saved);
  if (!played || !best || played == best || !schedule) return std::nullopt;
  return PersonalPuzzle{*schedule,
                        *position,
                        *played,
                        *best,
                        saved["own"].boolean().value_or(false),
                        saved["checked"].boolean().value_or(false)};
}

Json PersonalPuzzle::save() const {
  return saveWith({{"board", writeBoardRows(position)},
                   {"played", played.name()},
                   {"best", best.name()},
                   {"own", isOwn},
                   {"checked", isChecked}});
}

ProblemRun PersonalPuzzle::recheck() const {
  Problem open = problem();
  open.wrong.clear();
  ProblemRun run(std::move(open));
  run.play(played);
  return run;
}

}  // namespace reversi::coach
