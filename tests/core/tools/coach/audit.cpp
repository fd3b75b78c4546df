#include <cctype>

#include "audit_facts.hpp"

namespace audit {
namespace {

bool passesSoon(const Played& line, char side) {
  for (int index = 0; index < std::min(line.length(), kSoon); ++index) {
    const Grid& next = line.grids[index + 1];
    if (line.grids[index].turn() != side && !next.canMove(side) && !next.isOver()) return true;
  }
  return false;
}

bool runsOutSoon(const Played& line, char side) {
  return std::any_of(
      line.grids.begin() + 1, line.grids.begin() + 1 + std::min(line.length(), kSoon),
      [&](const Grid& grid) { return grid.turn() == side && !grid.isOver() && grid.safeMoves(side).empty(); });
}

bool isQuiet(const Played& line, int index) {
  return line.outerFlips(index).size() <= 1 || line.opensNoSafeMove(index);
}

/// The length of the list of squares at the start of the text.
std::size_t listLength(std::string_view text) {
  const auto isSquare = [&](std::size_t at) { return at + 1 < text.size() && std::isdigit(text[at + 1]) != 0; };
  std::size_t end = 0;
  for (std::size_t next = 0; isSquare(next);) {
    end = std::min(text.find_first_of(" ,", next), text.size());
    next = end + (text.substr(end).starts_with(" and ") ? 5 : 2);
  }
  return end;
}

/// The facts of one case. The words are %m the move, %b the best, %P the player, %O the opponent, %c a corner, %d a
/// disc, %q a square, %n and %k numbers, and %f and %t the ends of an edge.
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
  bool risksCorner() const { return isBesideCorner() && !start.touchesEmptyCorner(good.moves[0]); }
  bool opensCorner() const {
    return namesEmptyCorner() && bad.grids[1].moves(foe).contains(corner()) &&
           !good.grids[1].moves(foe).contains(corner());
  }

  const std::string& square() const { return words.at('q'); }
  bool flipsDisc() const { return start.flips(bad.moves[0], me).contains(words.at('d')); }
  bool isQuietReply(const std::string& reply) const { return bad.when(foe, reply) == 1 && isQuiet(bad, 1); }
  bool bestKeepsOut() const { return !good.grids[1].moves(foe).contains(square()); }
  bool givesAccess() const { return isQuietReply(square()) && !start.moves(foe).contains(square()) && bestKeepsOut(); }

  /// The move is the idea in one line, from `first` to `last` moves ahead, and is not in the other.
  bool hasIdea(char side, const std::string& move, int first, int last) const {
    const Played& line = side == me ? good : bad;
    const Played& otherLine = side == me ? bad : good;
    const int here = line.when(side, move);
    const int there = otherLine.when(side, move);
    return here >= first && here <= last && isIdea(words.at('*'), line, here) &&
           (there < 0 || !isIdea(words.at('*'), otherLine, there));
  }

  /// The listed squares are the marks, and it holds of each.
  bool eachListed(const std::function<bool(const std::string&)>& holds) const {
    const std::string list = " " + words.at('L') + " ";
    const auto isListed = [&](const auto& mark) {
      return list.contains(" " + mark + " ") || list.contains(" " + mark + ",");
    };
    const auto commas = std::ranges::count(list, ',');
    return commas + (list.contains(" and ") ? 2 : 1) == std::ssize(marks) && std::ranges::all_of(marks, isListed) &&
           std::ranges::all_of(marks, holds);
  }
  bool opensListed() const {
    return eachListed([&](const auto& move) {
      return bad.grids[1].moves(foe).contains(move) && !start.moves(foe).contains(move) &&
             !good.grids[1].moves(foe).contains(move);
    });
  }
  bool spoilsListed() const {
    return eachListed([&](const auto& move) {
      return start.moves(me).contains(move) && !bad.grids[1].moves(me).contains(move) &&
             good.grids[1].moves(me).contains(move);
    });
  }

  /// Whether it holds after some number of moves that both lines reach.
  bool somewhere(int first, int last, const std::function<bool(const Grid&, const Grid&)>& holds) const {
    for (int moves = first; moves <= std::min({last, bad.length(), good.length()}); ++moves) {
      if (holds(bad.grids[moves], good.grids[moves])) return true;
    }
    return false;
  }

  bool buildsWall() const {
    return somewhere(1, kSoon, [&](const Grid& here, const Grid& there) {
      const Squares outer = here.outerDiscs(me);
      return outer.size() > there.outerDiscs(me).size() &&
             eachListed([&](const auto& disc) { return outer.contains(disc); });
    });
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
    {"%m lets %O play %q, %*", [](const Facts& f) { return f.hasIdea(f.foe, f.square(), 1, 1); }},
    {"After %m, %O soon plays %q, %*", [](const Facts& f) { return f.hasIdea(f.foe, f.square(), 2, kSoon); }},
    {"%b prepares %q, %*", [](const Facts& f) { return f.hasIdea(f.me, f.square(), 1, kSoon); }},

    {"Play %b first", [](const Facts& f) { return f.bad.when(f.foe, f.good.moves[0]) > 0 || f.bad.grids[1].moves(f.foe).contains(f.good.moves[0]); }},
    {"%b takes a corner instead", [](const Facts& f) { return f.start.isCorner(f.good.moves[0]); }},
    {"%b keeps %O out of %q", [](const Facts& f) { return f.bestKeepsOut(); }},
    {"%b gives %O no new move", [](const Facts& f) { return std::ranges::includes(f.start.moves(f.foe), f.good.grids[1].moves(f.foe)); }},
    {"%b is quiet: it flips only inner discs", [](const Facts& f) { return f.good.outerFlips(0).empty(); }},
    {"%b flips only one outer disc", [](const Facts& f) { return f.good.outerFlips(0).size() == 1; }},
    {"After %m, %O takes %b", [](const Facts& f) { return f.bad.when(f.foe, f.good.moves[0]) == 1; }},

    {"%m leaves the corner %c open to %O", [](const Facts& f) { return f.opensCorner(); }},
    {"%m is poisoned: it flips %d, which opens the corner %c to %O",
     [](const Facts& f) { return f.opensCorner() && !f.start.moves(f.foe).contains(f.corner()) && f.flipsDisc() && f.bad.grids[1].flips(f.corner(), f.foe).contains(f.words.at('d')); }},
    {"%m is next to the empty corner %c, and %O goes on to take that corner",
     [](const Facts& f) { return f.isBesideCorner() && f.takesCorner(f.foe, f.bad, f.good); }},
    {"After %m, %O goes on to take the corner %c", [](const Facts& f) { return f.takesCorner(f.foe, f.bad, f.good); }},
    {"%b takes the corner, where a disc can never be flipped",
     [](const Facts& f) { return f.start.isCorner(f.good.moves[0]) && f.bad.when(f.me, f.good.moves[0]) < 0; }},
    {"%b goes on to win %P the corner %c", [](const Facts& f) { return f.takesCorner(f.me, f.good, f.bad); }},
    {"%m is an X-square: a disc there is %O's stepping stone to the empty corner %c",
     [](const Facts& f) { return f.risksCorner() && !f.start.isRim(f.bad.moves[0]); }},
    {"%m is a C-square: a disc there can be attacked along the edge, to win %O the corner %c",
     [](const Facts& f) { return f.risksCorner() && f.start.isRim(f.bad.moves[0]); }},
    {"The corner %m is bait: in return %O gets %*",
     [](const Facts& f) { return f.start.isCorner(f.bad.moves[0]) && isRepaid(f.words.at('*'), f.bad, 0); }},

    {"Both sides want the quiet move at %b", [](const Facts& f) { return isQuiet(f.good, 0); }},
    {"After %m, %O gets it and gains a tempo", [](const Facts& f) { return f.isQuietReply(f.good.moves[0]); }},
    {"%b takes away %O's access to %q", [](const Facts& f) { return f.start.moves(f.foe).contains(f.square()) && f.bestKeepsOut(); }},
    {"%m leaves %O that quiet move", [](const Facts& f) { return f.isQuietReply(f.square()); }},
    {"%m gives %O access to %q, a quiet move that was not there before", [](const Facts& f) { return f.givesAccess(); }},
    {"%m is poisoned: it also flips %d, which gives %O a quiet move at %q",
     [](const Facts& f) { return f.givesAccess() && f.flipsDisc() && f.bad.grids[1].flips(f.square(), f.foe).contains(f.words.at('d')); }},
    {"%b gains %P access to %q, a quiet move for the next turn",
     [](const Facts& f) { return !f.start.moves(f.me).contains(f.square()) && f.good.grids[1].moves(f.me).contains(f.square()) &&
                                 !f.bad.grids[1].moves(f.me).contains(f.square()) && f.good.when(f.me, f.square()) == 2 && isQuiet(f.good, 2); }},

    {"%m breaks through %O's wall, and opens %L to %O", [](const Facts& f) { return f.opensListed() && f.bad.outerFlips(0).size() >= 2; }},
    {"%m opens %L to %O, who could not play there before", [](const Facts& f) { return f.opensListed(); }},
    {"%m is loud: it flips %L on the outside, where %O can get at %P's discs",
     [](const Facts& f) { return f.eachListed([&](const auto& disc) { return f.bad.outerFlips(0).contains(disc); }) &&
                                 f.bad.outerFlips(0).size() > f.good.outerFlips(0).size(); }},
    {"%m soon leaves %P's discs on the outside at %L, a wall that gives %O moves", [](const Facts& f) { return f.buildsWall(); }},
    {"%m spoils %P's own play at %L", [](const Facts& f) { return f.spoilsListed(); }},
    {"%m soon runs %P out of safe moves: only squares beside an empty corner are left",
     [](const Facts& f) { return runsOutSoon(f.bad, f.me) && !runsOutSoon(f.good, f.me); }},
    {"%b soon runs %O out of safe moves: only squares beside an empty corner are left",
     [](const Facts& f) { return runsOutSoon(f.good, f.foe) && !runsOutSoon(f.bad, f.foe); }},
    {"%m soon gives %O %n moves to choose from, where %b allows only %k", [](const Facts& f) { return f.hasChoice(f.foe, 1, kSoon); }},
    {"%m soon leaves %P %n moves to choose from, against %k after %b", [](const Facts& f) { return f.hasChoice(f.me, 1, kSoon); }},
    {"%m soon leaves %P a single move, against %k after %b", [](const Facts& f) { return f.hasChoice(f.me, 1, kSoon); }},
    {"%m soon leaves %P without a move, so that %O plays twice", [](const Facts& f) { return passesSoon(f.bad, f.me); }},
    {"%b keeps a move in hand", [](const Facts& f) { return !passesSoon(f.good, f.me); }},
    {"%b soon makes %O pass, which gives %P two moves in a row",
     [](const Facts& f) { return passesSoon(f.good, f.foe) && !passesSoon(f.bad, f.foe); }},

    {"After %m, %O soon holds %n squares of the edge from %f to %t for good",
     [](const Facts& f) { return f.holdsForGood(f.foe) && f.marksLieOnEdge(); }},
    {"%b soon gives %P %n squares of the edge from %f to %t for good",
     [](const Facts& f) { return f.holdsForGood(f.me) && f.marksLieOnEdge(); }},
    {"After %m, %O soon gains %n stable discs, which can never be flipped", [](const Facts& f) { return f.holdsForGood(f.foe); }},
    {"%b soon gives %P %n stable discs, which can never be flipped", [](const Facts& f) { return f.holdsForGood(f.me); }},

    {"%m plays into a region of %n empty squares, an even number, and %O gets the last move there",
     [](const Facts& f) { return f.losesRegion() && f.n() % 2 == 0 && f.marks.contains(f.bad.moves[0]); }},
    {"%b plays into a region of %n empty squares, an odd number, and gives %P the last move there",
     [](const Facts& f) { return f.losesRegion() && f.n() % 2 == 1 && f.marks.contains(f.good.moves[0]); }},
    {"%b fills a lone empty square, which leaves no reply beside it",
     [](const Facts& f) { return f.losesRegion() && f.marks.contains(f.good.moves[0]); }},
    {"After %m, %O gets the last move in a region of %n empty squares", [](const Facts& f) { return f.losesRegion(); }},
    {"After %m, %O gets the last move of the game, whose flips cannot be answered",
     [](const Facts& f) { return f.bad.grids.back().isOver() && f.bad.lastIn({f.bad.moves.back()}) == f.foe &&
                                 f.good.grids.back().isOver() && f.good.lastIn({f.good.moves.back()}) == f.me; }},

    {"%m turns a forced win into a loss: %b wins by at least %n discs against any defence",
     [](const Facts& f) { return f.missesWin() && f.claim.played.discs < 0; }},
    {"%m turns a forced win into a draw: %b wins by at least %n discs against any defence",
     [](const Facts& f) { return f.missesWin() && f.claim.played.discs == 0; }},
    {"%m loses against best play, while %b holds the draw",
     [](const Facts& f) { return f.isProved() && f.claim.best.discs == 0 && f.claim.played.discs < 0; }},
    {"%b is stronger than %m: follow its line to see the difference",
     [](const Facts& f) { return f.claim.best.discs > f.claim.played.discs; }},
    {"%b is %*", [](const Facts& f) { return f.hasIdea(f.me, f.good.moves[0], 0, 0); }},
};

/// These only say that the other line differs, which the rule for the sentence before them has checked.
const std::vector<std::string_view> kContrasts{
    "%b avoids this", "%m lets the chance go", "%b keeps that in hand", "%b keeps more of them inside", "%b keeps it for %P", "After %m, %O gets it",
    "After %m, %O gets %b"};
// clang-format on

bool holds(std::string_view sentence, Facts& facts, bool isFirst) {
  const auto matches = [&](std::string_view pattern) { return match(pattern, sentence, facts.words).has_value(); };
  if (!isFirst && std::ranges::any_of(kContrasts, matches)) return true;
  const auto rule = std::ranges::find_if(kRules, matches, &Rule::pattern);
  if (rule == kRules.end()) return false;
  facts.words = *match(rule->pattern, sentence, facts.words);
  return rule->holds(facts);
}

}  // namespace

std::optional<Words> match(std::string_view pattern, std::string_view text, Words words) {
  for (; !pattern.empty(); pattern.remove_prefix(1)) {
    std::string word(1, pattern.front());
    if (word == "%") {
      pattern.remove_prefix(1);
      std::size_t length = text.find_first_of(" ,:'");
      if (pattern.front() == 'L') length = listLength(text);
      if (pattern.front() == '*') length = text.size();
      word = words.emplace(pattern.front(), text.substr(0, length)).first->second;
    }
    if (!text.starts_with(word)) return std::nullopt;
    text.remove_prefix(word.size());
  }
  return text.empty() ? std::optional(words) : std::nullopt;
}

bool isTrue(const Case& claim) {
  Facts facts{claim};
  facts.words = {
      {'m', claim.played.moves[0]}, {'b', claim.best.moves[0]}, {'P', sideName(facts.me)}, {'O', sideName(facts.foe)}};
  const std::string_view text = claim.sentence;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t stop = text.find('.', start);
    if (stop == std::string_view::npos || !holds(text.substr(start, stop - start), facts, start == 0)) return false;
    start = stop + 2;
  }
  return !text.empty();
}

}  // namespace audit
