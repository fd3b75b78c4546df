#include "store/kind_json.hpp"

namespace reversi {

Json writeKind(const std::optional<GameKind>& kind) {
  if (!kind) return {};
  return kind->isPlain() ? Json(kind->rules.size()) : Json(kind->name());
}

std::optional<GameKind> readKind(const Json& json) {
  const int size = json.integer(0, kMaxSize).value_or(0);
  return isBoardSize(size) ? GameKind{size} : GameKind::parse(json.string().value_or(""));
}

}  // namespace reversi
