#pragma once

#include <optional>
#include <string>

#include "game/time_control.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// The usual clocks, and two fields for any other.
class ClockChoice {
 public:
  void reset(const std::optional<TimeControl>& clock);
  /// Cuts what it needs from the top of `area`. While the fields make no clock, `clock` is not to be used.
  void draw(Ui& ui, Rect& area, std::optional<TimeControl>& clock);
  bool isValid() const { return !custom_ || typed(); }

 private:
  std::optional<TimeControl> typed() const;

  bool custom_ = false;
  std::string minutes_;
  std::string increment_;
};

}  // namespace reversi::ui
