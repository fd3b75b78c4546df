#pragma once

#include "app/train/train_view.hpp"
#include "coach/training/results.hpp"

// How the results of the daily puzzle are told.
namespace reversi {

WeekView viewWeek(const coach::DailyResults& results, coach::Day today, const Catalogue& text);

/// "Solved without a slip", or what else is true.
Message describeResult(const std::vector<coach::Found>& turns);

/// The date, a coloured square for each turn, and the run of days. It names no move and no theme.
std::string shareText(const coach::DailyResults& results, coach::Day day, const std::string& date,
                      const Catalogue& text);

}  // namespace reversi
