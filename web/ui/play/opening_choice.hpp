#pragma once

#include <string>

#include "profile/settings.hpp"
#include "ui/kit/ui.hpp"

namespace reversi::ui {

/// How a new game begins: from the start, XOT-style, or from a named opening.
class OpeningChoice {
 public:
  /// Cuts what it needs from the top of `area`.
  void draw(Ui& ui, Rect& area, Setup& setup);

 private:
  std::string search_;
};

}  // namespace reversi::ui
