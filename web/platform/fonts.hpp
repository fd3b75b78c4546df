#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>

#include "ui/kit/painter.hpp"

namespace reversi {

/// The font files that the shell has brought, and the ImGui fonts made of them. A character comes from Inter, else
/// from the Japanese subset if it is here, else from the browser.
class FontShelf {
 public:
  /// Takes over a file in memory from malloc: "regular", "bold", "icons", "regular-ja" or "bold-ja".
  void add(const std::string& face, void* bytes, int length);
  /// Call it between passes, since it may rebuild the fonts.
  const ui::Fonts& ready();

 private:
  ImFont* addFile(const std::string& face, float linePerEm, bool merge);
  ImFont* addFamily(const std::string& face);

  std::map<std::string, std::span<std::byte>> files_;
  ui::Fonts fonts_;
  bool outdated_ = false;
};

}  // namespace reversi
