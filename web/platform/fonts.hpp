#pragma once

#include <string_view>

#include "ui/kit/painter.hpp"

namespace reversi {

/// Takes over a font file that the shell has put in memory. `face` is "regular", "bold" or "icons".
void addFont(ui::Fonts& fonts, std::string_view face, void* bytes, int length);

}  // namespace reversi
