#include "audit_facts.hpp"

namespace audit {
namespace {

using Row = std::vector<std::string>;

/// One move of a line. The words are %S its side, %V the other side, %c and %f corners, and %d and %g other squares.
struct Step {
  const Played& line;
  int index;
  Words words;
  const std::string& move = line.moves[index];
  const Grid& before = line.grids[index];
  const Grid& after = line.grids[index + 1];
  char side = before.turn();
  char victim = other(side);

  const std::string& word(char letter) const { return words.at(letter); }
  bool allHold(const Row& squares, char content) const {
    return std::ranges::all_of(squares, [&](const auto& square) { return after.at(square) == content; });
  }

  /// The edge, from each end, on which the move lies between two of the victim's discs.
  std::vector<Row> wedgedEdges() const {
    std::vector<Row> found;
    for (const Row& edge : after.edges()) {
      const auto at = std::find(edge.begin() + 1, edge.end() - 1, move);
      if (at != edge.end() - 1 && allHold({at[-1], at[1]}, victim)) found.push_back(edge);
    }
    return found;
  }

  bool threatensAlongEdge(const std::string& corner) const {
    return after.at(corner) == '-' && std::ranges::any_of(after.edges(), [&](const Row& edge) {
             const auto at = std::ranges::find(edge, move);
             return edge[0] == corner && at != edge.end() && after.flips(corner, side).contains(at[-1]);
           });
  }

  bool winsMostOfEdge() const {
    return std::ranges::any_of(wedgedEdges(), [&](const Row& edge) {
      return 2 * std::ranges::count(edge, side, [&](const auto& square) { return line.grids.back().at(square); }) >
             after.size();
    });
  }

  bool attacksUnbalancedEdge() const {
    const Row edge = after.between(word('c'), word('f'));
    if (!after.isRim(edge[1]) || edge[1] != word('g') || move != after.diagonalFrom(word('c'))[1]) return false;
    if (!allHold({edge[0], edge[1], edge.back()}, '-') || !allHold({edge.begin() + 2, edge.end() - 1}, victim))
      return false;
    const bool canTake = after.moves(victim).contains(edge[0]);
    return (canTake ? after.withTurn(victim).after(edge[0]) : after).moves(side).contains(edge[1]);
  }

  bool springsStonerTrap() const {
    if (!threatensAlongEdge(word('f')) || word('d') != after.diagonalFrom(word('c'))[1]) return false;
    int answers = 0;
    for (const std::string& answer : after.between(word('c'), word('f'))) {
      if (after.at(answer) != '-' || after.isCorner(answer) || !after.flips(answer, victim).contains(move)) continue;
      if (!after.flips(answer, victim).contains(word('d'))) return false;
      if (!after.withTurn(victim).after(answer).moves(side).contains(word('c'))) return false;
      ++answers;
    }
    return answers > 0;
  }

  bool ownsDiagonal(const Grid& grid, char owner) const {
    const Row diagonal = grid.diagonalFrom(word('c'));
    return grid.at(diagonal[0]) == '-' && grid.at(diagonal[1]) == owner &&
           std::ranges::none_of(diagonal, [&](const auto& square) { return grid.at(square) == other(owner); });
  }

  bool cutsDiagonal() const {
    return ownsDiagonal(before, victim) && std::ranges::count(after.diagonalFrom(word('c')), word('d')) == 1 &&
           after.at(word('d')) == side && line.when(side, word('c')) > index;
  }

  bool sacrifices() const {
    const int taken = line.when(victim, word('c'));
    return after.isCorner(word('c')) && !before.moves(victim).contains(word('c')) &&
           after.moves(victim).contains(word('c')) && taken > index && isRepaid(word('*'), line, taken);
  }

  bool swindles() const {
    return before.regionOf(move) == Squares{move, word('g')} && !after.moves(victim).contains(word('g')) &&
           line.when(side, word('g')) > index;
  }
};

struct Idea {
  std::string_view pattern;
  bool (*holds)(const Step&);
};

// clang-format off
const std::vector<Idea> kIdeas{
    {"a wedge between %V's discs that cannot be flipped back", [](const Step& s) { return !s.wedgedEdges().empty(); }},
    {"a wedge between %V's discs that opens the way to the corner %c",
     [](const Step& s) { return !s.wedgedEdges().empty() && s.threatensAlongEdge(s.word('c')); }},
    {"a wedge between %V's discs that wins most of that edge", [](const Step& s) { return s.winsMostOfEdge(); }},
    {"an attack on %V's unbalanced edge: it offers %c in order to wedge at %g and win %f",
     [](const Step& s) { return s.attacksUnbalancedEdge(); }},
    {"a Stoner trap: it threatens the corner %f, and flipping it back also flips %d, which gives up %c",
     [](const Step& s) { return s.springsStonerTrap(); }},
    {"a move that holds the whole diagonal, so that %V cannot take the corner %c",
     [](const Step& s) { return s.ownsDiagonal(s.after, s.side) && !s.after.moves(s.victim).contains(s.word('c')); }},
    {"a move that cuts %V's diagonal at %d and wins the corner %c", [](const Step& s) { return s.cutsDiagonal(); }},
    {"a sacrifice: it gives up the corner %c for %*", [](const Step& s) { return s.sacrifices(); }},
    {"a spare move on the edge: it gives %V no new safe move, and hands back the turn",
     [](const Step& s) { return s.after.isRim(s.move) && s.line.opensNoSafeMove(s.index) && s.after.turn() == s.victim; }},
    {"a swindle: %V cannot reply at %g, so both squares go to %S", [](const Step& s) { return s.swindles(); }},
};
// clang-format on

}  // namespace

bool isIdea(std::string_view phrase, const Played& line, int index) {
  const char side = line.grids[index].turn();
  return std::ranges::any_of(kIdeas, [&](const Idea& idea) {
    const auto words = match(idea.pattern, phrase, {{'S', sideName(side)}, {'V', sideName(other(side))}});
    return words && idea.holds({line, index, *words});
  });
}

bool isRepaid(std::string_view phrase, const Played& line, int index) {
  const std::string square(phrase.substr(phrase.rfind(' ') + 1));
  const Grid& grid = line.grids[index];
  const char side = other(grid.turn());
  const int at = line.when(side, square);
  if (at <= index) return false;
  if (match("a wedge at %g", phrase, {})) return !Step{line, at}.wedgedEdges().empty();
  if (match("the corner %g", phrase, {})) return grid.isCorner(square);
  const Squares region = grid.regionOf(line.moves[index]);
  return match("the last move there, at %g", phrase, {}) && region.contains(square) &&
         std::ranges::none_of(region, [&](const auto& part) { return line.grids[at + 1].at(part) == '-'; });
}

}  // namespace audit
