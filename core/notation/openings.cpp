#include "notation/openings.hpp"

#include <array>
#include <vector>

#include "notation/move_text.hpp"
#include "rules/symmetry.hpp"

namespace reversi {
namespace {

constexpr auto kOpenings = std::to_array<Opening>({
    {"opening.diagonal", "f5f6"},
    {"opening.perpendicular", "f5d6"},
    {"opening.parallel", "f5f4"},
    {"opening.tiger", "f5d6c3d3c4"},
    {"opening.aubrey", "f5d6c3d3c4b3"},
    {"opening.brightwell", "f5d6c3d3c4f4e3"},
    {"opening.leadersTiger", "f5d6c3d3c4f4e6"},
    {"opening.stephenson", "f5d6c3d3c4f4f6"},
    {"opening.kung", "f5d6c3d3c4f4f6b4"},
    {"opening.noKung", "f5d6c3d3c4f4f6g5"},
    {"opening.compOth", "f5d6c3d3c4f4f6f3"},
    {"opening.roseBill", "f5d6c3d3c4f4c5b3c2"},
    {"opening.tamenori", "f5d6c3d3c4f4c5b3c2e6"},
    {"opening.ishii", "f5d6c3d3c4f4c5b4b5c6f3e6e3"},
    {"opening.ganglion", "f5d6c3g5"},
    {"opening.cat", "f5d6c4d3c5"},
    {"opening.berner", "f5d6c4d3c5f4e3f3c2b4b3"},
    {"opening.sakaguchi", "f5d6c4d3c5f4e3f3c2c6"},
    {"opening.italian", "f5d6c4d3e6"},
    {"opening.noCat", "f5d6c4g5"},
    {"opening.swallow", "f5d6c4g5c6"},
    {"opening.horse", "f5d6c5f4d3"},
    {"opening.mimura", "f5d6c5f4e3d3"},
    {"opening.shaman", "f5d6c5f4e3c6f3"},
    {"opening.inoue", "f5d6c5f4e3c6e6"},
    {"opening.iago", "f5d6c5f4e3c6e6f6"},
    {"opening.bhagat", "f5d6c5f4e3c6d7"},
    {"opening.ralle", "f5d6c5f4e3c6d3f3"},
    {"opening.rose", "f5d6c5f4e3c6d3f6e6d7"},
    {"opening.greenberg", "f5d6c5f4e3c6d3f6e6d7e7"},
    {"opening.flat", "f5d6c5f4e3c6d3f6e6d7g4"},
    {"opening.rotatingFlat", "f5d6c5f4e3c6d3f6e6d7g4c4"},
    {"opening.cow", "f5f6e6f4e3"},
    {"opening.chimney", "f5f6e6f4e3d6"},
    {"opening.roseVToth", "f5f6e6f4e3c5c4"},
    {"opening.tanida", "f5f6e6f4e3c5c4e7"},
    {"opening.aircraft", "f5f6e6f4e3c5c4e7g4"},
    {"opening.sailboat", "f5f6e6f4e3c5c4e7b5e2"},
    {"opening.landau", "f5f6e6f4e3c5c4d3c3"},
    {"opening.maruoka", "f5f6e6f4e3c5c4d3f3e2"},
    {"opening.bat", "f5f6e6f4e3c5g5"},
    {"opening.buffalo", "f5f6e6f4c3"},
    {"opening.hokurikuBuffalo", "f5f6e6f4c3c4"},
    {"opening.maruokaBuffalo", "f5f6e6f4c3d7f3"},
    {"opening.heath", "f5f6e6f4g5"},
    {"opening.heathBat", "f5f6e6f4g5e7e3"},
    {"opening.heathChimney", "f5f6e6f4g5d6"},
    {"opening.iwasaki", "f5f6e6f4g5e7d7"},
    {"opening.snake", "f5f6e6f4g6"},
    {"opening.raccoonDog", "f5f6e6f4g4"},
    {"opening.lollipop", "f5f6e6f4g3d6"},
    {"opening.hamilton", "f5f6e6f4g3f3g4"},
    {"opening.xSquare", "f5f6e6f4g7"},
    {"opening.wing", "f5f6d3f4"},
    {"opening.semiWing", "f5f6c4f4"},
    {"opening.nicolet", "f5d6c3d3c4f4c5b3c2e3"},
    {"opening.centralRoseBill", "f5d6c3d3c4f4c5b3c2b4"},
    {"opening.grandCentral", "f5d6c3d3c4f4c5b4"},
    {"opening.mainlineTiger", "f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3"},
    {"opening.spencer", "f5d6c3d3c4f4c6"},
    {"opening.lightningBolt", "f5d6c3d3c4f4f6f3e3"},
    {"opening.scorpion", "f5d6c3d3c4f4f6f3e6e7"},
    {"opening.lowFat", "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5"},
    {"opening.noFat", "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3g3"},
    {"opening.fat", "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7c5b4"},
    {"opening.fishhook", "f5d6c5"},
    {"opening.eightShot", "f5d6c5f4e3c6d3g5"},
    {"opening.roseBirth", "f5d6c5f4e3c6d3f6e6d7g3c4"},
    {"opening.roseBirdie", "f5d6c5f4e3c6d3f6e6d7g3c4b4"},
    {"opening.roseTamenoriKling", "f5d6c5f4e3c6d3f6e6d7g3c4b4c3"},
    {"opening.brightstein", "f5d6c5f4e3c6d3f6e6d7g3c4g5c3b4e2"},
    {"opening.murakami", "f5d6c5f4e3c6d3f6e6d7g4c4g6"},
    {"opening.tanidaBuffalo", "f5f6e6f4c3d6f3c4c5b4"},
    {"opening.melnikov", "f5f6e6f4e3c5g5g3g4f3c4"},
    {"opening.pyramid", "f5f6e6f4g6c5g4g5f3e3c4"},
    {"opening.classicHeath", "f5f6e6f4g5e7f7"},
});

constexpr std::size_t kOrientations = 4;

/// Each opening's position in each orientation.
const std::vector<Position>& openingPositions() {
  static const std::vector<Position> positions = [] {
    std::vector<Position> all;
    for (const Opening& opening : kOpenings) {
      const GameTree game = *readMoves(Position(), opening.moves);
      for (std::size_t i = 0; i < kOrientations; ++i)
        all.push_back(kSymmetries[i].apply(game[game.lineEnd()].position));
    }
    return all;
  }();
  return positions;
}

}  // namespace

std::span<const Opening> allOpenings() { return kOpenings; }

std::optional<Opening> openingAt(const Position& position) {
  const std::vector<Position>& positions = openingPositions();
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (positions[i] == position) return kOpenings[i / kOrientations];
  }
  return std::nullopt;
}

std::optional<Opening> openingOf(const GameTree& game, NodeId node) {
  if (game.rules() != Rules(kDefaultSize)) return std::nullopt;
  for (;; node = game[node].parent) {
    const auto opening = openingAt(game[node].position);
    if (opening || node == GameTree::kRoot) return opening;
  }
}

}  // namespace reversi
