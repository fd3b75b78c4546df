#include "profile/collection.hpp"

#include <cstdint>
#include <limits>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace reversi {
namespace {

/// Integers come first, by size; anything else, and a missing value, after them.
std::int64_t placeInOrder(const Json& number) {
  return number.integer().value_or(std::numeric_limits<std::int64_t>::max());
}

Json lesserOf(const Json& one, const Json& other) {
  if (one.isNull() || other.isNull()) return one.orElse(other);
  return std::pair(placeInOrder(one), one.dump()) < std::pair(placeInOrder(other), other.dump()) ? one : other;
}

}  // namespace

std::optional<Json> joinByGreaterText(const Json& one, const Json& other) {
  return one.dump() > other.dump() ? one : other;
}

std::optional<Json> joinByEarlierTime(const Json& one, const Json& other) {
  const auto rank = [](const Json& value) { return std::pair(placeInOrder(value["time"]), value.dump()); };
  return rank(one) < rank(other) ? one : other;
}

std::optional<Json> joinByLeastOfEachField(const Json& one, const Json& other) {
  if (!one.isObject() || !other.isObject()) return std::nullopt;
  std::set<std::string> names;
  for (const Json& value : {one, other}) {
    for (const std::string& name : value.keys()) names.insert(name);
  }
  std::vector<Json::Field> fields;
  fields.reserve(names.size());
  for (const std::string& name : names) fields.emplace_back(name, lesserOf(one[name], other[name]));
  return Json::object(fields);
}

}  // namespace reversi
