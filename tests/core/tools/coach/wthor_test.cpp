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

int netLossOfBlack(const GameTree& game) {
  int loss = 0;
  for (const MoveReport& move : analyst().grade(game).moves) {
    if (move.forced) continue;
    CHECK(move.analysis->exact());
    loss += move.side() == Color::Black ? move.verdict->loss : -move.verdict->loss;
  }
  return loss;
}

TEST_CASE("in 200 tournament games, exact losses add up to the solved score less the result" *
          doctest::skip(!referenceData())) {
  const std::string file = fileBytes(*referenceData("records/WTH_2025.wtb"));
  for (std::size_t index = 0, checked = 0; checked < 200; ++index) {
    CAPTURE(index);
    const Game game = gameAt(file, index);
    const auto rest = game.from(10);
    if (!rest) continue;
    CHECK(netLossOfBlack(*rest) == solvedForBlack(rest->start()) - game.result);
    ++checked;
  }
}

TEST_CASE("the default review's last 24 moves add up to the theoretical scores of tournament games" *
          doctest::skip(!referenceData() || !fullRun())) {
  const std::string file = fileBytes(*referenceData("records/WTH_2025.wtb"));
  const int empties = static_cast<unsigned char>(file[14]);
  REQUIRE(empties == 24);
  for (std::size_t index = 0; index < 200; ++index) {
    CAPTURE(index);
    const Game game = gameAt(file, index);
    const auto rest = game.from(empties);
    CHECK(game.result + (rest ? netLossOfBlack(*rest) : 0) == game.theoretical);
  }
}

}  // namespace
}  // namespace reversi::coach
