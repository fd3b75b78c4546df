#include "notation/decoding.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace reversi {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kByteOrderMark = 0xfeff;
constexpr char32_t kReplacement = 0xfffd;
/// How much of a file's beginning decides its encoding.
constexpr std::size_t kSampleBytes = 1024;

struct Encoding {
  std::size_t unitBytes = 1;
  bool bigEndian = false;
};

constexpr bool isSurrogate(char32_t c) { return c >= 0xd800 && c <= 0xdfff; }
constexpr bool isControl(char32_t c) { return (c < ' ' && (c < '\t' || c > '\r')) || c == 0x7f; }

char32_t fromWindows1252(unsigned char byte) {
  constexpr std::u16string_view kFrom128 = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  return byte >= 0x80 && byte < 0xa0 ? kFrom128[byte - 0x80] : byte;
}

char32_t takeUtf8(std::string_view& bytes) {
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(bytes.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  bool valid = length >= 2 && length <= 4 && length <= bytes.size();
  char32_t c = lead & (0x7fU >> length);
  for (std::size_t i = 1; valid && i < length; ++i) {
    valid = (bytes[i] & 0xc0) == 0x80;
    c = c << 6 | (bytes[i] & 0x3f);
  }
  valid = valid && c >= kLeast[length] && c <= 0x10ffff && !isSurrogate(c);
  bytes.remove_prefix(valid ? length : 1);
  return valid ? c : fromWindows1252(lead);
}

char32_t takeUnit(std::string_view& bytes, Encoding encoding) {
  const std::size_t length = std::min(encoding.unitBytes, bytes.size());
  char32_t unit = 0;
  for (std::size_t i = 0; i < length; ++i) {
    unit = unit << 8 | static_cast<unsigned char>(bytes[encoding.bigEndian ? i : length - 1 - i]);
  }
  bytes.remove_prefix(length);
  return unit;
}

char32_t takeCharacter(std::string_view& bytes, Encoding encoding) {
  if (encoding.unitBytes == 1) return takeUtf8(bytes);
  const char32_t unit = takeUnit(bytes, encoding);
  if (!isSurrogate(unit)) return unit <= 0x10ffff ? unit : kReplacement;
  std::string_view after = bytes;
  const char32_t low = takeUnit(after, encoding);
  if (unit >= 0xdc00 || low < 0xdc00 || low > 0xdfff) return kReplacement;
  bytes = after;
  return 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
}

void appendUtf8(std::string& text, char32_t c) {
  if (c < 0x80) return text.push_back(static_cast<char>(c));
  int following = 1 + static_cast<int>(c >= 0x800) + static_cast<int>(c >= 0x10000);
  text += static_cast<char>(0xff80U >> following | c >> 6 * following);
  while (following-- > 0) text += static_cast<char>(0x80 | (c >> 6 * following & 0x3f));
}

Encoding encodingOf(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe\0\0"sv)) return {4, false};
  if (bytes.starts_with("\0\0\xfe\xff"sv)) return {4, true};
  if (bytes.starts_with("\xff\xfe")) return {2, false};
  if (bytes.starts_with("\xfe\xff")) return {2, true};
  // Without a mark, UTF-16 shows in the zero half of each ASCII character.
  const std::string_view sample = bytes.substr(0, kSampleBytes);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i + 1 < sample.size(); i += 2) {
    if ((sample[i] == 0) != (sample[i + 1] == 0)) ++zeros[sample[i] == 0 ? 0 : 1];
  }
  if (std::max(zeros[0], zeros[1]) * 4 > sample.size()) return {2, zeros[0] > zeros[1]};
  return {};
}

bool isBinary(std::string_view bytes, Encoding encoding) {
  // Old programs pad their text with zeros, or end it with Ctrl-Z.
  std::string_view sample = bytes.substr(0, bytes.find_last_not_of("\0\x1a"sv) + 1).substr(0, kSampleBytes);
  const std::size_t allowed = 1 + sample.size() / 32;
  std::size_t controls = 0;
  while (!sample.empty()) controls += isControl(takeCharacter(sample, encoding)) ? 1 : 0;
  return controls > allowed;
}

std::string decode(std::string_view bytes, Encoding encoding) {
  std::string text;
  text.reserve(bytes.size() / encoding.unitBytes);
  for (char32_t previous = 0; !bytes.empty();) {
    std::size_t plain = 0;
    while (encoding.unitBytes == 1 && plain < bytes.size() && bytes[plain] >= ' ' && bytes[plain] <= '~') ++plain;
    if (plain > 0) {
      text += bytes.substr(0, plain);
      bytes.remove_prefix(plain);
      previous = 0;
      continue;
    }
    const char32_t c = takeCharacter(bytes, encoding);
    if ((c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029) {
      if (c != '\n' || previous != '\r') text += '\n';
    } else if (!isControl(c) && c != kByteOrderMark) {
      appendUtf8(text, c);
    }
    previous = c;
  }
  return text;
}

char32_t folded(char32_t c) {
  if (c >= 0xff01 && c <= 0xff5e) return c - 0xff01 + '!';
  if (c == 0xa0 || c == 0x3000 || c == 0x202f || (c >= 0x2000 && c <= 0x200a)) return ' ';
  if ((c >= 0x2010 && c <= 0x2013) || c == 0x2212) return '-';
  return c == U'“' || c == U'”' ? '"' : c;
}

}  // namespace

std::optional<std::string> decodeText(std::string_view bytes) {
  const Encoding encoding = encodingOf(bytes);
  if (isBinary(bytes, encoding)) return std::nullopt;
  return decode(bytes, encoding);
}

std::string cleanText(std::string_view bytes) { return decode(bytes, {}); }

std::string cleanLine(std::string_view bytes) {
  std::string text = cleanText(bytes);
  std::ranges::replace(text, '\n', ' ');
  return text;
}

std::string foldToAscii(std::string_view text) {
  std::string ascii;
  ascii.reserve(text.size());
  while (!text.empty()) {
    const char32_t c = takeUtf8(text);
    const bool invisible = c == 0xad || (c >= 0x200b && c <= 0x200f) || c == 0x2060;
    if (c == U'—') {
      ascii += "--";
    } else if (!invisible) {
      appendUtf8(ascii, folded(c));
    }
  }
  return ascii;
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

}  // namespace reversi
