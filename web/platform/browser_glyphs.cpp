#include "platform/browser_glyphs.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <vector>

#include "platform/shell_call.hpp"
#include "ui/kit/painter.hpp"
#include "ui/kit/shaped_runs.hpp"

namespace reversi {
namespace {

constexpr int kLargestGlyph = 2048;

std::vector<unsigned char> decodeCoverage(const std::string& hex) {
  std::vector<unsigned char> alphas;
  alphas.reserve(hex.size());
  for (const char digit : hex) alphas.push_back(17 * (digit <= '9' ? digit - '0' : digit - 'a' + 10));
  return alphas;
}

bool loadBrowserGlyph(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void*, ImWchar code,
                      ImFontGlyph* glyph, float* advanceOnly) {
  if (code < ' ') return false;
  const bool bold = source->FontNo == 1;
  const double em = baked->Size / ui::Fonts::kLinePerEm;
  const Json drawn = callShell("drawGlyph", {ui::textOfCharacter(code), em, bold, advanceOnly != nullptr});
  if (drawn.isNull()) return false;
  const auto number = [&drawn](std::string_view key) { return static_cast<float>(drawn[key].number().value_or(0)); };
  if (advanceOnly != nullptr) {
    *advanceOnly = number("advance");
    return true;
  }

  const int width = drawn["width"].integer(1, kLargestGlyph).value_or(0);
  const int height = drawn["height"].integer(1, kLargestGlyph).value_or(0);
  const auto alphas = decodeCoverage(drawn["coverage"].string().value_or(""));
  if (alphas.empty() || std::cmp_not_equal(alphas.size(), width * height)) return false;
  glyph->PackId = ImFontAtlasPackAddRect(atlas, width, height);
  if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
  glyph->AdvanceX = number("advance");
  glyph->X0 = number("x");
  glyph->Y0 = number("y") + baked->Ascent;
  glyph->X1 = glyph->X0 + number("width");
  glyph->Y1 = glyph->Y0 + number("height");
  glyph->Visible = true;
  ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph, ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                     alphas.data(), ImTextureFormat_Alpha8, width);
  return true;
}

}  // namespace

void mergeBrowserGlyphs(bool bold) {
  static ImFontLoader loader;
  loader.Name = "browser";
  loader.FontBakedLoadGlyph = loadBrowserGlyph;
  ImFontConfig config;
  config.MergeMode = true;
  config.FontLoader = &loader;
  config.FontNo = bold ? 1 : 0;
  ImGui::GetIO().Fonts->AddFont(&config);
}

}  // namespace reversi
