#include "game/game_kind.hpp"

#include <array>

namespace reversi {

std::optional<GameKind> GameKind::startingAt(const Position& start) {
  GameKind kind{start.rules()};
  for (const Color side : kColors) {
    const int corners = (start.discs(side) & kind.rules.corners()).count();
    if (corners > 0 && kind.rules.isStandard()) kind.handicap = Handicap{side, corners};
  }
  return kind.start() == start ? std::optional(kind) : std::nullopt;
}

Position GameKind::start() const {
  const Position even = Position::start(rules);
  if (!handicap) return even;
  const int last = rules.size() - 1;
  const std::array<Square, Handicap::kMostCorners> inOrder{{{0, 0}, {last, last}, {last, 0}, {0, last}}};
  ByColor<SquareSet> discs{even.discs(Color::Black), even.discs(Color::White)};
  for (int i = 0; i < handicap->corners; ++i) discs[handicap->side].insert(inOrder[i]);
  return *Position::fromSetup(rules, discs, even.toMove());
}

std::string GameKind::name() const {
  if (!handicap) return rules.name();
  return rules.name() + '-' + std::string(colorName(handicap->side)) + '-' + std::to_string(handicap->corners);
}

std::optional<GameKind> GameKind::parse(std::string_view name) {
  const auto rules = Rules::parse(name.substr(0, name.find('-')));
  if (!rules) return std::nullopt;
  if (!name.contains('-')) return GameKind{*rules};
  for (const Color side : kColors) {
    for (int corners = 1; corners <= Handicap::kMostCorners && rules->isStandard(); ++corners) {
      const GameKind kind{*rules, Handicap{side, corners}};
      if (kind.name() == name) return kind;
    }
  }
  return std::nullopt;
}

}  // namespace reversi
