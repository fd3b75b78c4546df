#include "text/catalogue.hpp"

#include <algorithm>

#include "text/json.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

const Message::Argument* findArgument(const Message& message, std::string_view name) {
  const auto found = std::ranges::find(message.arguments, name, &Message::Argument::name);
  return found == message.arguments.end() ? nullptr : &*found;
}

}  // namespace

bool Catalogue::add(std::string_view json) {
  const Json object = Json::parse(json);
  if (!object.isObject()) return false;
  for (const std::string& key : object.keys()) {
    const auto text = object[key].string();
    if (!text) return false;
    strings_[key] = *text;
  }
  return true;
}

std::string Catalogue::operator()(std::string_view key) const {
  const auto found = strings_.find(key);
  return found == strings_.end() ? std::string(key) : found->second;
}

std::string Catalogue::operator()(const Message& message) const {
  const std::string pattern = patternFor(message);
  std::string text;
  std::string_view rest = pattern;
  while (true) {
    const auto open = rest.find('{');
    const auto close = rest.find('}', open);
    if (close == std::string_view::npos) return text.append(rest);
    if (const auto* argument = findArgument(message, rest.substr(open + 1, close - open - 1))) {
      text += rest.substr(0, open);
      text += argument->nested.empty() ? argument->text : (*this)(argument->nested.front());
    } else {
      text += rest.substr(0, close + 1);
    }
    rest.remove_prefix(close + 1);
  }
}

std::string Catalogue::list(const std::vector<std::string>& items) const {
  return join(items, (*this)("separator.list"));
}

std::string Catalogue::sentences(const std::vector<std::string>& items) const {
  return join(items, (*this)("separator.sentence"));
}

std::string Catalogue::patternFor(const Message& message) const {
  const auto* count = findArgument(message, "count");
  const std::string singular = message.key + ".one";
  return (*this)(count != nullptr && count->text == "1" && strings_.contains(singular) ? singular : message.key);
}

}  // namespace reversi
