#include "notation/wthor.hpp"
#include "fixtures.hpp"

namespace reversi::coach {
namespace {

/// A tournament game, with the two scores that its record states, as Black's margins.
struct Game {
  GameTree tree;
  int result;
  int theoretical;

  /// The rest of the game from so many empty squares, if it lasted that long.
  std::optional<GameTree> from(int empties) const {
    const auto path = tree.pathTo(tree.lineEnd());
    const std::size_t made = 60 - empties;
    if (path.size() <= made) return std::nullopt;
    GameTree rest(tree[path[made - 1]].position);
    for (std::size_t i = made; i < path.size(); ++i) REQUIRE(rest.play(rest.lineEnd(), tree[path[i]].move));
    return rest;
  }
};

Game gameAt(const std::string& file, std::size_t index) {
  const auto margin = [&](std::size_t field) { return 2 * file[16 + 68 * index + field] - 64; };
  return {readWthorGame(file, index, {}).value().record.tree, margin(6), margin(7)};
}

int solvedForBlack(const Position& position) {
  const int margin = analyst().solve(position)[0].score.roundedDiscs();
  return position.toMove() == Color::Black ? margin : -margin;
}

TEST_CASE("in 200 tournament games, exact losses add up to the solved score less the result" *
          doctest::skip(!referenceData())) {
  const std::string file = fileBytes(*referenceData("records/WTH_2025.wtb"));
  for (std::size_t index = 0, checked = 0; checked < 200; ++index) {
    CAPTURE(index);
    const Game game = gameAt(file, index);
    const auto rest = game.from(isThorough() ? 18 : 10);
    if (!rest) continue;
    int blackNetLoss = 0;
    for (const MoveReport& move : analyst().review(*rest).moves) {
      if (move.forced) continue;
      CHECK(move.analysis->exact());
      blackNetLoss += move.side() == Color::Black ? move.verdict->loss : -move.verdict->loss;
    }
    CHECK(blackNetLoss == solvedForBlack(rest->start()) - game.result);
    ++checked;
  }
}

TEST_CASE("the theoretical scores of 200 tournament games are reproduced" *
          doctest::skip(!referenceData() || !isThorough())) {
  const std::string file = fileBytes(*referenceData("records/WTH_2025.wtb"));
  const int empties = static_cast<unsigned char>(file[14]);
  for (std::size_t index = 0; index < 200; ++index) {
    CAPTURE(index);
    const Game game = gameAt(file, index);
    const auto rest = game.from(empties);
    CHECK((rest ? solvedForBlack(rest->start()) : game.result) == game.theoretical);
  }
}

}  // namespace
}  // namespace reversi::coach
