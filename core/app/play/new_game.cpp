#include "app/play/new_game.hpp"

#include <algorithm>

#include "game/game_clock.hpp"
#include "notation/board_string.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

Seat opponentIn(const Setup& setup) {
  return setup.opponent == OpponentChoice::Person ? Seat::human() : Seat::computer(setup.level);
}

ByColor<Seat> seatsFor(const Setup& setup, Color own) {
  if (setup.opponent == OpponentChoice::Watch) return {Seat::computer(setup.blackLevel), Seat::computer(setup.level)};
  ByColor<Seat> seats;
  seats[opposite(own)] = opponentIn(setup);
  return seats;
}

void dealOpening(Game& game, const Setup& setup) {
  if (!setup.opening() || game.tree.start() != Position()) return;
  game.endAt(*game.tree.play(GameTree::kRoot, setup.openingMoves()));
  game.givenMoves = game.last().number;
}

bool isBetweenPeople(const Game& game) { return game.seats.black.isHuman() && game.seats.white.isHuman(); }

/// The link is the game as it was, as it is, or with one side's moves more.
bool isReplyTo(const Game& link, const Game& game) {
  if (!isBetweenPeople(game) || game.end == GameTree::kRoot || link.tree.start() != game.tree.start()) return false;
  const int shared = std::min(link.last().number, game.last().number);
  if (link.tree.movesTo(link.nodeAt(shared)) != game.tree.movesTo(game.nodeAt(shared))) return false;
  const std::vector<NodeId> path = link.tree.pathTo(link.end);
  return std::all_of(path.begin() + shared, path.end(),
                     [&](NodeId node) { return link.tree[node].mover == link.last().mover; });
}

std::string idForLink(const Game& link, const Game& onBoard) {
  if (!isBetweenPeople(link)) return withIdOfItsOwn(link).id;
  // Under one id, each link of an exchange takes the place of the one before, and other games stand beside it.
  return isReplyTo(link, onBoard) ? onBoard.id : digest(writeBoardString(link.tree.start()));
}

}  // namespace

Color drawOwnSide(const Setup& setup, Random& random) {
  if (setup.side == SideChoice::Random) return kColors[random.below(2)];
  return setup.side == SideChoice::White ? Color::White : Color::Black;
}

Game gameFromSetup(const Setup& setup, Random& random) {
  const Color own = drawOwnSide(setup, random);
  Game game{.origin = Origin::Played,
            .tree = GameTree(setup.kind(own).start()),
            .seats = seatsFor(setup, own),
            .timeControl = setup.clock};
  dealOpening(game, setup);
  return game;
}

Game gameFromLine(Game line, const Setup& setup, Random& random) {
  line.origin = Origin::TakenUp;
  line.givenMoves = line.last().number;
  line.seats = seatsFor(setup, drawOwnSide(setup, random));
  line.timeControl = setup.clock;
  return line;
}

Game gameFromLink(const ReadLink& link, const Setup& setup, const Game& onBoard) {
  Game game = link.record;
  if (game.id.empty()) game.id = idForLink(game, onBoard);
  const bool namesNone = !link.namesSeat.black && !link.namesSeat.white;
  for (const Color side : kColors) {
    const Color other = opposite(side);
    const bool facesPlayer = namesNone ? other == game.lastPosition().toMove() : link.record.seats[other].isHuman();
    if (link.namesSeat[side]) continue;
    if (game.id == onBoard.id) {
      game.seats[side] = onBoard.seats[side];
    } else if (facesPlayer) {
      game.seats[side] = opponentIn(setup);
    }
  }
  return game;
}

Game continuationOf(const Game& game, NodeId node) {
  Game next = game.copyUpTo(node, Origin::TakenUp);
  if (!game.timeControl) return next;
  // The times in a file can leave a side with nothing.
  const GameClock clock = GameClock::after(game, next.last().number);
  if (!clock.allows(Color::Black, 0) || !clock.allows(Color::White, 0)) return next;
  next.timeControl = game.timeControl;
  next.moveTimes = game.moveTimes;
  next.moveTimes.resize(next.last().number);
  return next;
}

Game rematchOf(const Game& game, const Setup& setup, Random& random) {
  Game next{.origin = Origin::Played,
            .tree = GameTree(game.tree.start()),
            .seats = game.seats,
            .timeControl = game.timeControl};
  const bool mayChangeSides = game.soleHuman() && !GameKind::of(game.tree.start()).handicap;
  if (mayChangeSides && setup.side == SideChoice::Random && random.below(2) == 1) {
    std::swap(next.seats.black, next.seats.white);
  }
  dealOpening(next, setup);
  return next;
}

}  // namespace reversi
