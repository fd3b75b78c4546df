#include "rules/rules.hpp"

#include <utility>

namespace reversi {

std::string_view variantName(Variant variant) {
  constexpr std::array<std::string_view, kVariants.size()> kNames{"standard", "anti", "octagon"};
  return kNames[std::to_underlying(variant)];
}

std::optional<Variant> parseVariant(std::string_view name) {
  for (const Variant variant : kVariants) {
    if (name == variantName(variant)) return variant;
  }
  return std::nullopt;
}

std::string Rules::name() const { return isStandard() ? std::to_string(size_) : std::string(variantName(variant_)); }

std::optional<Rules> Rules::parse(std::string_view name) {
  for (const Rules rules : kAllRules) {
    if (name == rules.name()) return rules;
  }
  return std::nullopt;
}

}  // namespace reversi
