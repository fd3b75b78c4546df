#include "platform/fonts.hpp"

#include <imgui.h>

namespace reversi {

void addFont(ui::Fonts& fonts, std::string_view face, void* bytes, int length) {
  ImFont* font = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes, length);
  if (face == "icons") {
    fonts.icons = font;
  } else {
    (face == "bold" ? fonts.bold : fonts.regular) = font;
  }
}

}  // namespace reversi
