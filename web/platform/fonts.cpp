#include "platform/fonts.hpp"

#include <imgui.h>

#include <cstdlib>
#include <utility>

#include "platform/browser_glyphs.hpp"

namespace reversi {
namespace {

/// Noto Sans JP's line is taller than Inter's. Merged fonts are scaled by their lines, and should match by their ems.
constexpr float kJapaneseLinePerEm = 1.448F;
constexpr float kReferenceEm = 100;

}  // namespace

void FontShelf::add(const std::string& face, void* bytes, int length) {
  if (files_.emplace(face, std::span(static_cast<std::byte*>(bytes), length)).second) {
    outdated_ = true;
  } else {
    std::free(bytes);
  }
}

const ui::Fonts& FontShelf::ready() {
  if (!std::exchange(outdated_, false)) return fonts_;
  const ui::Fonts old = std::exchange(fonts_, {addFamily("regular"), addFamily("bold"), addFile("icons", 1, false)});
  for (ImFont* font : {old.regular, old.bold, old.icons}) {
    if (font != nullptr) ImGui::GetIO().Fonts->RemoveFont(font);
  }
  return fonts_;
}

ImFont* FontShelf::addFile(const std::string& face, float linePerEm, bool merge) {
  const auto file = files_.find(face);
  if (file == files_.end()) return nullptr;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merge;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file->second.data(), static_cast<int>(file->second.size()),
                                                    kReferenceEm * linePerEm, &config);
}

ImFont* FontShelf::addFamily(const std::string& face) {
  ImFont* font = addFile(face, ui::Fonts::kLinePerEm, false);
  addFile(face + "-ja", kJapaneseLinePerEm, true);
  mergeBrowserGlyphs(face == "bold");
  return font;
}

}  // namespace reversi
