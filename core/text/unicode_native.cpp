#ifndef __EMSCRIPTEN__

#include <iconv.h>

#include <array>
#include <cerrno>
#include <clocale>
#include <cstdint>
#include <cwctype>

#include "text/unicode.hpp"

namespace reversi {
namespace {

std::optional<Utf8Text> convertBytes(std::string_view bytes, const char* from, const char* to) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  const std::size_t unit = std::string_view(from).starts_with("UTF-16") ? 2 : 1;
  Utf8Text result;
  std::array<char, 4096> buffer{};
  while (!bytes.empty()) {
    char* input = const_cast<char*>(bytes.data());
    std::size_t left = bytes.size();
    char* output = buffer.data();
    std::size_t room = buffer.size();
    const bool stopped = iconv(converter, &input, &left, &output, &room) == SIZE_MAX && errno != E2BIG;
    result.text.append(buffer.data(), output);
    bytes = {input, left};
    if (!stopped) continue;
    result.text += "\ufffd";
    result.damaged = true;
    bytes.remove_prefix(std::min(unit, left));
  }
  iconv_close(converter);
  return result;
}

}  // namespace

std::optional<Utf8Text> decodeAs(std::string_view bytes, const std::string& encoding) {
  if (encoding.empty()) return std::nullopt;
  // Like browsers, this means Windows' Shift_JIS. The standard's has a yen sign for the backslash.
  return convertBytes(bytes, encoding == "Shift_JIS" ? "CP932" : encoding.c_str(), "UTF-8");
}

std::string plainLetters(std::string_view text) {
  static locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t before = uselocale(unicode);
  std::string plain;
  while (!text.empty()) {
    std::string letter;
    appendCharacter(letter, std::towlower(takeCharacter(text)));
    const auto latin = convertBytes(letter, "UTF-8", "ASCII//TRANSLIT");
    plain += latin && !latin->damaged && !latin->text.contains('?') ? latin->text : letter;
  }
  uselocale(before);
  return plain;
}

}  // namespace reversi

#endif
