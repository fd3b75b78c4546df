#pragma once

#include <optional>
#include <string_view>

#include "coach/review/calibration.hpp"
#include "protocol/search.hpp"
#include "text/message.hpp"

// From two scores to a grade and an accuracy. docs/coach.md gives the formulas. Scores are the mover's.
namespace reversi::coach {

enum class Grade { Best, Good, Inaccuracy, Mistake, Blunder };

/// Errors get a reason, and are tried again.
constexpr bool isError(Grade grade) { return grade >= Grade::Mistake; }
constexpr bool isAboutAsGoodAsBest(Grade grade) { return grade <= Grade::Good; }

/// "best" to "blunder", as JSON spells it.
std::string_view gradeName(Grade grade);
Message gradeLabel(Grade grade);

/// The share of the point, from 0 to 1, that players go on to take with this lead.
double expectedResult(const Position& position, Score lead, const Calibration& calibration);

/// Whole discs, never negative.
int discsLost(Score best, Score played);

/// 2 from a win to a loss, 1 to or from a draw, otherwise 0. Estimates count as rounded to discs.
int outcomesLost(Score best, Score played);

/// The loss in discs, of which only a part counts once the game is decided.
double weightedLoss(const Position& position, Score best, Score played, const Calibration& calibration);

Grade gradeOf(const Position& position, Score best, Score played);

/// In percent.
double accuracyOf(const Position& position, Score best, Score played);

/// Says why, where a small loss is an error or a large one is not.
std::optional<Message> gradeNote(const Position& position, Score best, Score played);

}  // namespace reversi::coach
