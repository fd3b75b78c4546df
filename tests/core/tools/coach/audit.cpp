#include "audit.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string_view>

#include "grid.hpp"

namespace audit {
namespace {

/// What "soon" and "a few moves" may mean at most.
constexpr int kSoon = 6;

struct Played {
  std::vector<std::string> moves;
  /// Before each move, and after the last.
  std::vector<Grid> grids;

  Played(const Grid& start, const Line& line) : moves(line.moves), grids{start} {
    for (const std::string& move : moves) grids.push_back(grids.back().after(move));
  }

  int length() const { return static_cast<int>(moves.size()); }

  /// Who plays last in the squares, or '-' when the line leaves one empty.
  char lastIn(const Squares& squares) const {
    if (std::ranges::any_of(squares, [&](const auto& square) { return grids.back().at(square) == '-'; })) return '-';
    int index = length() - 1;
    while (!squares.contains(moves[index])) --index;
    return grids[index].turn();
  }

  bool passesSoon(char side) const {
    for (int index = 0; index < std::min(length(), kSoon); ++index) {
      const Grid& next = grids[index + 1];
      if (grids[index].turn() != side && !next.canMove(side) && !next.isOver()) return true;
    }
    return false;
  }
};

using Words = std::map<char, std::string>;

/// In a pattern, % and a letter stand for a word. A letter that has a word already must match it again.
std::optional<Words> match(std::string_view pattern, std::string_view text, Words words) {
  for (; !pattern.empty(); pattern.remove_prefix(1)) {
    std::string word(1, pattern.front());
    if (word == "%") {
      pattern.remove_prefix(1);
      word = words.emplace(pattern.front(), text.substr(0, text.find_first_of(" ,.;:'"))).first->second;
    }
    if (!text.starts_with(word)) return std::nullopt;
    text.remove_prefix(word.size());
  }
  return text.empty() ? std::optional(words) : std::nullopt;
}

/// The facts of one case. The words are %m the move, %b the best, %P the player, %O the opponent, %c a corner, %n and
/// %k numbers, and %f and %t the ends of an edge.
struct Facts {
  const Case& claim;
  Grid start{claim.board};
  char me = start.turn();
  char foe = other(me);
  Played bad{start, claim.played};
  Played good{start, claim.best};
  Squares marks{claim.marks.begin(), claim.marks.end()};
  Words words;

  int n() const { return words.contains('n') ? std::stoi(words.at('n')) : 1; }
  int k() const { return std::stoi(words.at('k')); }
  const std::string& corner() const { return words.at('c'); }
  bool countsMarks() const { return std::ssize(marks) == n(); }

  bool namesEmptyCorner() const {
    return start.isCorner(corner()) && start.at(corner()) == '-' && marks == Squares{corner()};
  }
  bool takesCorner(char side, const Played& line, const Played& otherLine) const {
    return namesEmptyCorner() && line.lastIn({corner()}) == side && otherLine.lastIn({corner()}) != side;
  }
  bool isBesideCorner() const { return namesEmptyCorner() && start.around(corner()).contains(bad.moves[0]); }
  bool bestKeepsClear() const {
    return std::ranges::none_of(start.around(good.moves[0]),
                                [&](const auto& square) { return start.isCorner(square) && start.at(square) == '-'; });
  }

  bool opensWall() const {
    Squares wall = start.flips(bad.moves[0], me);
    std::erase_if(wall, [&](const auto& disc) {
      return std::ranges::none_of(start.around(disc), [&](const auto& next) { return bad.grids[1].at(next) == '-'; });
    });
    return wall == marks && countsMarks() && bad.grids[1].moves(foe).size() > good.grids[1].moves(foe).size();
  }

  /// Whether it holds after some number of moves that both lines reach.
  bool somewhere(int first, int last, const std::function<bool(const Grid&, const Grid&)>& holds) const {
    for (int moves = first; moves <= std::min({last, bad.length(), good.length()}); ++moves) {
      if (holds(bad.grids[moves], good.grids[moves])) return true;
    }
    return false;
  }

  bool hasChoice(char side, int first, int last) const {
    return (side == me ? n() < k() : n() > k()) && countsMarks() &&
           somewhere(first, last, [&](const Grid& here, const Grid& there) {
             return here.turn() == side && there.turn() == side && here.moves(side) == marks &&
                    std::ssize(there.moves(side)) == k();
           });
  }

  bool holdsForGood(char side) const {
    return countsMarks() && somewhere(1, kSoon, [&](const Grid& afterMove, const Grid& afterBest) {
             const Grid& here = side == foe ? afterMove : afterBest;
             const Grid& there = (side == foe ? good : bad).grids.back();
             const Squares before = start.unflippable();
             const Squares safe = here.unflippable();
             return std::ranges::all_of(marks, [&](const auto& disc) {
               return here.at(disc) == side && safe.contains(disc) && there.at(disc) != side && !before.contains(disc);
             });
           });
  }

  bool marksLieOnEdge() const {
    const std::string& from = words.at('f');
    const std::string& to = words.at('t');
    return start.isCorner(from) && start.isCorner(to) && from != to &&
           std::ranges::all_of(marks, [&](const auto& disc) {
             return (disc[0] == from[0] && disc[0] == to[0]) ||
                    (disc.substr(1) == from.substr(1) && disc.substr(1) == to.substr(1));
           });
  }

  bool losesRegion() const {
    return countsMarks() && start.at(*marks.begin()) == '-' && start.regionOf(*marks.begin()) == marks &&
           bad.lastIn(marks) == foe && good.lastIn(marks) == me;
  }

  bool isProved() const { return claim.played.proved && claim.best.proved; }
  bool missesWin() const { return isProved() && n() > 0 && claim.best.discs == n(); }
};

struct Rule {
  std::string_view pattern;
  bool (*holds)(const Facts&);
};

// clang-format off
const std::vector<Rule> kRules{
    {"%m lets %O take the corner %c at once, and a corner can never be flipped back; %b keeps it out of reach.",
     [](const Facts& f) { return f.takesCorner(f.foe, f.bad, f.good) && f.bad.grids[1].moves(f.foe).contains(f.corner()) &&
                                 !f.good.grids[1].moves(f.foe).contains(f.corner()); }},
    {"%m is next to the empty corner %c, and %O goes on to take that corner; in the line after %b, that does not happen.",
     [](const Facts& f) { return f.isBesideCorner() && f.takesCorner(f.foe, f.bad, f.good); }},
    {"After %m, %O goes on to take the corner %c; in the line after %b, that does not happen.",
     [](const Facts& f) { return f.takesCorner(f.foe, f.bad, f.good); }},
    {"%m passes up the corner %c, where a disc can never be flipped.",
     [](const Facts& f) { return f.takesCorner(f.me, f.good, f.bad) && f.good.moves[0] == f.corner(); }},
    {"%b leads to %P taking the corner %c; in the line after %m, that does not happen.",
     [](const Facts& f) { return f.takesCorner(f.me, f.good, f.bad); }},
    {"%m is diagonally next to the empty corner %c, where a disc can become %O's stepping stone to that corner; %b keeps clear of the empty corners.",
     [](const Facts& f) { return f.isBesideCorner() && !f.start.isRim(f.bad.moves[0]) && f.bestKeepsClear(); }},
    {"%m is on the edge next to the empty corner %c, where a disc can become %O's stepping stone to that corner; %b keeps clear of the empty corners.",
     [](const Facts& f) { return f.isBesideCorner() && f.start.isRim(f.bad.moves[0]) && f.bestKeepsClear(); }},
    {"%m opens %O's wall: it flips %n discs that touch empty squares, which gives %O more moves than %b does.",
     [](const Facts& f) { return f.opensWall(); }},
    {"%m gives %O %n moves to choose from, where %b allows only %k.",
     [](const Facts& f) { return f.hasChoice(f.foe, 1, 1); }},
    {"A few moves after %m, %O has %n moves to choose from, against only %k after %b.",
     [](const Facts& f) { return f.hasChoice(f.foe, 2, kSoon); }},
    {"After %m and the best reply, %P is down to %n moves to choose from, against %k after %b.",
     [](const Facts& f) { return f.bad.grids[1].turn() == f.foe && f.hasChoice(f.me, 2, 2); }},
    {"After %m and the best reply, %P is down to a single move, against %k after %b.",
     [](const Facts& f) { return f.bad.grids[1].turn() == f.foe && f.hasChoice(f.me, 2, 2); }},
    {"A few moves after %m, %P is down to %n moves to choose from, against %k after %b.",
     [](const Facts& f) { return f.hasChoice(f.me, 2, kSoon); }},
    {"A few moves after %m, %P is down to a single move, against %k after %b.",
     [](const Facts& f) { return f.hasChoice(f.me, 2, kSoon); }},
    {"After %m, %P soon runs out of moves and has to pass; %b keeps a move in hand.",
     [](const Facts& f) { return f.bad.passesSoon(f.me) && !f.good.passesSoon(f.me); }},
    {"%b soon leaves %O without a move, so that %P plays twice in a row; %m misses that chance.",
     [](const Facts& f) { return f.good.passesSoon(f.foe) && !f.bad.passesSoon(f.foe); }},
    {"After %m, %O soon holds %n squares of the edge from %f to %t for good; in the line after %b, that does not happen.",
     [](const Facts& f) { return f.holdsForGood(f.foe) && f.marksLieOnEdge(); }},
    {"%b soon gives %P %n squares of the edge from %f to %t for good; in the line after %m, that does not happen.",
     [](const Facts& f) { return f.holdsForGood(f.me) && f.marksLieOnEdge(); }},
    {"After %m, %O soon gains %n stable discs, which can never be flipped; in the line after %b, that does not happen.",
     [](const Facts& f) { return f.holdsForGood(f.foe); }},
    {"%b soon gives %P %n stable discs, which can never be flipped; in the line after %m, that does not happen.",
     [](const Facts& f) { return f.holdsForGood(f.me); }},
    {"%m plays into a region of %n empty squares, an even number, and %O gets the last move there; after %b, %P gets it.",
     [](const Facts& f) { return f.losesRegion() && f.n() % 2 == 0 && f.marks.contains(f.bad.moves[0]); }},
    {"%b plays into a region of %n empty squares, an odd number, and %P gets the last move there; after %m, %O gets it.",
     [](const Facts& f) { return f.losesRegion() && f.n() % 2 == 1 && f.marks.contains(f.good.moves[0]); }},
    {"%b fills a lone empty square, which leaves no reply beside it; after %m, %O gets that square.",
     [](const Facts& f) { return f.losesRegion() && f.marks.contains(f.good.moves[0]); }},
    {"After %m, %O gets the last move in a region of %n empty squares; after %b, %P gets it.",
     [](const Facts& f) { return f.losesRegion(); }},
    {"After %m, %O gets the last move of the game, whose flips cannot be answered; after %b, %P gets it.",
     [](const Facts& f) { return f.bad.grids.back().isOver() && f.bad.lastIn({f.bad.moves.back()}) == f.foe &&
                                 f.good.grids.back().isOver() && f.good.lastIn({f.good.moves.back()}) == f.me; }},
    {"%m turns a forced win into a loss: %b wins by at least %n discs against any defence.",
     [](const Facts& f) { return f.missesWin() && f.claim.played.discs < 0; }},
    {"%m turns a forced win into a draw: %b wins by at least %n discs against any defence.",
     [](const Facts& f) { return f.missesWin() && f.claim.played.discs == 0; }},
    {"%m loses against best play, while %b holds the draw.",
     [](const Facts& f) { return f.isProved() && f.claim.best.discs == 0 && f.claim.played.discs < 0; }},
    {"%b is stronger than %m: follow its line to see the difference.",
     [](const Facts& f) { return f.claim.best.discs > f.claim.played.discs; }},
};
// clang-format on

}  // namespace

bool isTrue(const Case& claim) {
  Facts facts{claim};
  const Words known{{'m', claim.played.moves[0]},
                    {'b', claim.best.moves[0]},
                    {'P', facts.me == 'X' ? "Black" : "White"},
                    {'O', facts.me == 'X' ? "White" : "Black"}};
  for (const Rule& rule : kRules) {
    if (const auto words = match(rule.pattern, claim.sentence, known)) {
      facts.words = *words;
      return rule.holds(facts);
    }
  }
  return false;
}

}  // namespace audit
