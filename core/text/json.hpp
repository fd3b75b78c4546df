#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace reversi {

/// An immutable JSON value over nlohmann/json. The page is built without exceptions, so reading never throws: a
/// missing or mistyped value is simply absent. It also keeps that library's large header in one source file.
class Json {
 public:
  using Field = std::pair<std::string_view, Json>;

  /// Null.
  Json();
  Json(bool value);
  Json(double value);
  Json(std::string_view value);
  Json(const std::string& value) : Json(std::string_view(value)) {}
  Json(const char* value) : Json(std::string_view(value)) {}
  template <std::integral Integer>
  Json(Integer value) : Json(fromInteger(static_cast<std::int64_t>(value))) {}
  template <typename T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

  /// Fields keep their order.
  static Json object(const std::vector<Field>& fields);
  static Json array(const std::vector<Json>& items);
  /// Null when the text is not JSON, or is nested more than 64 deep.
  static Json parse(std::string_view text);

  /// One line. Bytes that are not UTF-8 become U+FFFD.
  std::string dump() const;

  bool operator==(const Json& other) const;

  bool isNull() const;
  bool isObject() const;
  bool isArray() const;
  /// Null when there is no such field.
  Json operator[](std::string_view key) const;
  /// This value, unless it is null.
  Json orElse(const Json& fallback) const { return isNull() ? fallback : *this; }
  std::vector<std::string> keys() const;
  std::vector<Json> items() const;

  std::optional<bool> boolean() const;
  std::optional<std::int64_t> integer() const;
  /// Absent also when it lies outside the range.
  std::optional<int> integer(int least, int most) const;
  std::optional<double> number() const;
  std::optional<std::string> string() const;

 private:
  using Value = std::shared_ptr<const nlohmann::ordered_json>;

  explicit Json(Value value) : value_(std::move(value)) {}
  static Json fromInteger(std::int64_t value);

  Value value_;
};

}  // namespace reversi
