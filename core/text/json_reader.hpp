#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "text/json.hpp"

namespace reversi {

/// Reads values one after another, and remembers whether any was missing or wrong. A wrong one reads as a default, so
/// the caller asks `failed()` once, at the end. `Json::orElse` makes a value optional.
class JsonReader {
 public:
  bool failed() const { return failed_; }
  void check(bool holds) { failed_ = failed_ || !holds; }

  /// Takes a std::optional or a std::expected.
  template <typename Maybe>
  auto require(const Maybe& value) {
    check(value.has_value());
    return value ? *value : typename Maybe::value_type{};
  }

  template <typename T = int>
  T number(const Json& json, std::int64_t least = 0, std::int64_t most = std::numeric_limits<std::int64_t>::max()) {
    const std::int64_t value = require(json.integer());
    const bool fits = value >= least && value <= most && std::in_range<T>(value);
    check(fits);
    return static_cast<T>(fits ? value : least);
  }

  bool flag(const Json& json) { return require(json.boolean()); }
  std::string text(const Json& json) { return require(json.string()); }

  std::vector<Json> items(const Json& json) {
    check(json.isArray());
    return json.items();
  }

  /// The enumerator whose name, in the enum's order, is the text.
  template <typename Enum>
  Enum choice(const Json& json, std::span<const std::string_view> names) {
    const std::string name = text(json);
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (names[i] == name) return static_cast<Enum>(i);
    }
    check(false);
    return {};
  }

 private:
  bool failed_ = false;
};

}  // namespace reversi
