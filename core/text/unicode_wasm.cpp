#ifdef __EMSCRIPTEN__

#include <emscripten.h>

#include "text/unicode.hpp"

// A result waits in JavaScript until C++ has made room for it, so a module need not export its allocator.
// clang-format off
EM_JS(int, decodeInScript, (const char* bytes, int length, const char* name, int nameLength, bool strict), {
  const input = HEAPU8.slice(bytes, bytes + length);
  const encoding = String.fromCharCode(...HEAPU8.subarray(name, name + nameLength));
  try {
    let text = "";
    if (encoding.startsWith("UTF-32")) {
      // The one encoding that TextDecoder leaves out.
      const units = new DataView(input.buffer);
      for (let at = 0; at + 4 <= length; at += 4) text += String.fromCodePoint(units.getUint32(at, encoding.endsWith("LE")));
    } else {
      // Unless it streams, Node 20 and 22 take Windows-1252 for Latin-1.
      const decoder = new TextDecoder(encoding, { fatal: !!strict, ignoreBOM: true });
      text = decoder.decode(input, { stream: true }) + decoder.decode();
    }
    Module["scriptText"] = new TextEncoder().encode(text);
    return Module["scriptText"].length;
  } catch {
    return -1;
  }
})

EM_JS(int, plainLettersInScript, (const char* bytes, int length), {
  const text = new TextDecoder().decode(HEAPU8.slice(bytes, bytes + length));
  const plain = text.normalize("NFKD").toLowerCase().replace(new RegExp("[\u0300-\u036f]", "g"), "").normalize("NFC");
  Module["scriptText"] = new TextEncoder().encode(plain);
  return Module["scriptText"].length;
})

EM_JS(void, copyScriptText, (char* target), {
  HEAPU8.set(Module["scriptText"], target);
  Module["scriptText"] = null;
})
// clang-format on

namespace reversi {
namespace {

std::string takeScriptText(int length) {
  std::string text(length, '\0');
  copyScriptText(text.data());
  return text;
}

}  // namespace

std::optional<Utf8Text> decodeAs(std::string_view bytes, const std::string& encoding) {
  for (const bool strict : {true, false}) {
    const int length =
        decodeInScript(bytes.data(), static_cast<int>(bytes.size()), encoding.data(), std::ssize(encoding), strict);
    if (length >= 0) return Utf8Text{takeScriptText(length), !strict};
  }
  return std::nullopt;
}

std::string plainLetters(std::string_view text) {
  return takeScriptText(plainLettersInScript(text.data(), static_cast<int>(text.size())));
}

}  // namespace reversi

#endif
