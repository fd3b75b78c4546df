#include "notation/properties.hpp"

#include "notation/decoding.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

bool take(std::string_view& text, char wanted) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  if (!text.starts_with(wanted)) return false;
  text.remove_prefix(1);
  return true;
}

std::string_view takeName(std::string_view& text) {
  while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
  std::size_t length = 0;
  while (length < text.size() && isLetter(text[length])) ++length;
  const std::string_view name = text.substr(0, length);
  text.remove_prefix(length);
  return name;
}

}  // namespace

Property takeProperty(std::string_view& text, bool backslashEscapes) {
  using Kind = Property::Kind;
  while (true) {
    const std::string_view name = takeName(text);
    if (take(text, '[')) {
      std::size_t end = 0;
      while (end < text.size() && text[end] != ']') end += backslashEscapes && text[end] == '\\' ? 2 : 1;
      if (end >= text.size()) break;
      const std::string_view value = text.substr(0, end);
      text.remove_prefix(end + 1);
      return {Kind::Value, name, value};
    }
    if (text.empty()) break;
    if (const std::string_view first = firstPropertyName(text); first == "GM" || first == "FF") return {};
    if (take(text, ';')) return {Kind::Node};
    if (take(text, '(')) return {Kind::Open};
    if (take(text, ')')) return {Kind::Close};
    if (!isLetter(text.front())) text.remove_prefix(1);
  }
  text.remove_prefix(text.size());
  return {};
}

std::string_view firstPropertyName(std::string_view text) {
  if (!text.starts_with('(') || !take(text, '(') || !take(text, ';')) return {};
  // An empty root node may come first.
  take(text, ';');
  const std::string_view name = takeName(text);
  return take(text, '[') ? name : std::string_view();
}

}  // namespace reversi
