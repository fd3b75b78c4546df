#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/kit/rect.hpp"

namespace reversi::ui {

/// What a widget is, for the transparent DOM element that the shell keeps over it.
struct Element {
  /// An ARIA role, or one of the other kinds in shell/mirror/elements.js.
  std::string_view role;
  Rect rect;
  std::string label;
  /// Spoken after the label.
  std::string description;
  /// A field's text, a link's address, or a progress bar's percentage.
  std::string value;
  /// Of a switch, a radio button or a button that stays pressed.
  std::optional<bool> checked;
  /// The tab or move that is on show.
  bool current = false;
  bool disabled = false;
  /// False for a control that arrow keys reach, and Tab passes over.
  bool tabStop = true;
  /// Of a scrolling area.
  float contentHeight = 0;
  /// What a tap does, for a control that may keep its id while that changes. A button's words, for one.
  std::string meaning;

  bool operator==(const Element&) const = default;
};

/// An element with its place in the tree. Its rectangle is relative to its parent's content.
struct MirrorNode {
  std::string id;
  std::string parent;
  /// The sibling before it; empty for the first.
  std::string after;
  Element element;

  bool operator==(const MirrorNode&) const = default;
};

}  // namespace reversi::ui
