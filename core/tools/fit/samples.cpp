#include "tools/fit/samples.hpp"

#include "engine/evaluation/features.hpp"
#include "engine/evaluation/network.hpp"
#include "tools/cli/command.hpp"

namespace reversi {
namespace {

constexpr float kLambda = 0.75F;

template <typename G>
void addGame(Samples& samples, const SelfPlayGame& game, const FeatureReader<G>& reader) {
  constexpr int kRows = PatternSet::kMobilityRows;
  const PatternSet& set = PatternSet::of(G::kRules);
  std::array<bool, G::kSquares + 1> afterPass{};
  const std::size_t first = samples.labels.size();

  auto board = Board<G>::from(Position::start(G::kRules));
  Features<G> features = reader.read(board);
  for (std::size_t i = 0; i < game.size(); ++i) {
    afterPass[i] = !any(board.moves());
    if (afterPass[i]) {
      board = board.afterPass();
      features = reader.afterPass(features);
    }
    const auto moves = board.moves();
    const int cell = G::cellOf(game[i].square);
    if (!game[i].square.isOnBoard(G::kSize) || !testBit(moves, cell))
      throw CommandError("a stored game holds an illegal move");

    samples.slots.resize(samples.slots.size() + samples.slotsEach);
    auto slot = samples.slots.end() - samples.slotsEach;
    *slot++ = std::min(popCount(moves), kRows - 1);
    *slot++ = kRows + std::min(popCount(board.afterPass().moves()), kRows - 1);
    for (int p = 0; p < Features<G>::kCount; ++p) *slot++ = set.slotOfRow[set.patterns[p].centreRow + features[p]];
    samples.labels.push_back({static_cast<float>(game[i].centidiscs) / outputUnit(G::kSize),
                              headOf(popCount(board.empties()), G::kSquares)});

    const auto flipped = board.flips(cell);
    features = reader.after(features, cell, flipped);
    board = board.after(cell, flipped);
  }
  for (std::size_t next = game.size() - 1; next > 0; --next) {
    if (game[next - 1].random) continue;
    const float later = samples.labels[first + next].value;
    float& label = samples.labels[first + next - 1].value;
    label += kLambda * ((afterPass[next] ? later : -later) - label);
  }
}

}  // namespace

void Samples::assign(Rules rules, std::span<const SelfPlayGame* const> games) {
  slotsEach = patternCount(rules) + 2;
  slots.clear();
  labels.clear();
  withGeometry(rules, [&]<typename G>(G) {
    const FeatureReader<G> reader;
    for (const SelfPlayGame* game : games) addGame(*this, *game, reader);
  });
}

}  // namespace reversi
