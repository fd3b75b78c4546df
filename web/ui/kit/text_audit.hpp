#pragma once

#include <string>
#include <vector>

#include "ui/kit/rect.hpp"

namespace reversi::ui {

/// Finds the text of one pass that cannot be read whole. The layout test asks for it, since a canvas tells nothing.
class TextAudit {
 public:
  /// `ink` is where the letters are, and `window` the part of the screen that they may show in.
  void noteLine(std::string_view text, Rect ink, Rect window, bool scrolls);
  void noteCut(std::string_view text);
  /// Something opaque is drawn over whatever was there.
  void noteCover(Rect rect);
  /// A dialog's backdrop puts all before it out of play.
  void startAfresh() { *this = {}; }

  const std::vector<std::string>& faults() const { return faults_; }

 private:
  struct Line {
    std::string text;
    Rect shown;
  };

  std::vector<Line> lines_;
  std::vector<std::string> faults_;
};

}  // namespace reversi::ui
