#include "text/json.hpp"

#include <limits>
#include <nlohmann/json.hpp>

namespace reversi {
namespace {

using Native = nlohmann::ordered_json;

constexpr int kDeepestNesting = 64;

/// Copying and writing a value recurse, so depth is refused before anything is built.
bool nestsTooDeeply(std::string_view text) {
  int depth = 0;
  bool inString = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') {
      inString = !inString;
    } else if (inString) {
      if (c == '\\') ++i;
    } else if (c == '[' || c == '{') {
      if (++depth > kDeepestNesting) return true;
    } else if (c == ']' || c == '}') {
      --depth;
    }
  }
  return false;
}

}  // namespace

Json::Json() : value_(std::make_shared<Native>()) {}
Json::Json(bool value) : value_(std::make_shared<Native>(value)) {}
Json::Json(double value) : value_(std::make_shared<Native>(value)) {}
Json::Json(std::string_view value) : value_(std::make_shared<Native>(std::string(value))) {}

Json Json::fromInteger(std::int64_t value) { return Json(Value(std::make_shared<Native>(value))); }

Json Json::object(const std::vector<Field>& fields) {
  auto built = std::make_shared<Native>(Native::value_t::object);
  for (const auto& [key, value] : fields) (*built)[std::string(key)] = *value.value_;
  return Json(Value(std::move(built)));
}

Json Json::array(const std::vector<Json>& items) {
  auto built = std::make_shared<Native>(Native::value_t::array);
  for (const Json& item : items) built->push_back(*item.value_);
  return Json(Value(std::move(built)));
}

Json Json::parse(std::string_view text) {
  if (nestsTooDeeply(text)) return {};
  auto parsed = std::make_shared<Native>(Native::parse(text.begin(), text.end(), nullptr, /*allow_exceptions=*/false));
  return parsed->is_discarded() ? Json() : Json(Value(std::move(parsed)));
}

std::string Json::dump() const { return value_->dump(-1, ' ', false, Native::error_handler_t::replace); }

bool Json::operator==(const Json& other) const { return value_ == other.value_ || dump() == other.dump(); }

bool Json::isNull() const { return value_->is_null(); }
bool Json::isObject() const { return value_->is_object(); }
bool Json::isArray() const { return value_->is_array(); }

Json Json::operator[](std::string_view key) const {
  const auto found = value_->find(std::string(key));
  return found == value_->end() ? Json() : Json(Value(value_, &*found));
}

std::vector<std::string> Json::keys() const {
  std::vector<std::string> names;
  if (!isObject()) return names;
  for (auto field = value_->begin(); field != value_->end(); ++field) names.push_back(field.key());
  return names;
}

std::vector<Json> Json::items() const {
  std::vector<Json> elements;
  if (!isArray()) return elements;
  for (const Native& element : *value_) elements.push_back(Json(Value(value_, &element)));
  return elements;
}

std::optional<bool> Json::boolean() const {
  if (!value_->is_boolean()) return std::nullopt;
  return value_->get<bool>();
}

std::optional<std::int64_t> Json::integer() const {
  constexpr std::uint64_t kLargest = std::numeric_limits<std::int64_t>::max();
  if (!value_->is_number_integer()) return std::nullopt;
  if (value_->is_number_unsigned() && value_->get<std::uint64_t>() > kLargest) return std::nullopt;
  return value_->get<std::int64_t>();
}

std::optional<int> Json::integer(int least, int most) const {
  const auto value = integer();
  if (!value || *value < least || *value > most) return std::nullopt;
  return static_cast<int>(*value);
}

std::optional<double> Json::number() const {
  if (!value_->is_number()) return std::nullopt;
  return value_->get<double>();
}

std::optional<std::string> Json::string() const {
  if (!value_->is_string()) return std::nullopt;
  return value_->get<std::string>();
}

}  // namespace reversi
