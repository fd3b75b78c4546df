#include "audit.hpp"

#include <cctype>
#include <optional>
#include <utility>

#include "audit_facts.hpp"

namespace audit {
namespace {

bool isSquareAt(std::string_view text, std::size_t at) {
  return at + 1 < text.size() && std::islower(text[at]) != 0 && std::isdigit(text[at + 1]) != 0;
}

/// The length of the line or list of squares at the start of the text.
std::size_t listLength(std::string_view text) {
  std::size_t end = 0;
  for (std::size_t next = 0; isSquareAt(text, next);) {
    end = std::min(text.find_first_of(" ,:;", next), text.size());
    const std::string_view rest = text.substr(end);
    next = end + (rest.starts_with(" and ") ? 5 : rest.starts_with(", ") ? 2 : 1);
  }
  return end;
}

/// A letter that has a word already must match it again.
std::optional<Words> match(std::string_view pattern, std::string_view text, Words words) {
  for (; !pattern.empty(); pattern.remove_prefix(1)) {
    std::string word(1, pattern.front());
    if (word == "%") {
      pattern.remove_prefix(1);
      const bool isList = std::string_view("LMST").contains(pattern.front());
      const std::size_t length = isList ? listLength(text) : text.find_first_of(" ,:;'");
      word = words.emplace(pattern.front(), text.substr(0, length)).first->second;
    }
    if (!text.starts_with(word)) return std::nullopt;
    text.remove_prefix(word.size());
  }
  return text.empty() ? std::optional(words) : std::nullopt;
}

std::string sideName(char side) { return side == 'X' ? "Black" : "White"; }

/// Reads the sentences of one case in order, since some only say which move the next is about.
class Reader {
 public:
  explicit Reader(const Case& claim) : start_(claim.board), bad_(start_, claim.played), good_(start_, claim.best) {}

  /// What is wrong with the sentence, or "".
  std::string read(std::string_view sentence) {
    const auto introduced = std::exchange(introduced_, std::nullopt);
    const Words moves{{'m', bad_.moves[0]}, {'b', good_.moves[0]}};
    for (const Rule& rule : rulesOfComparisons()) {
      if (const auto words = match(rule.pattern, sentence, moves)) return compare(rule, *words);
    }
    if (const auto verdict = readLeadIn(sentence, moves)) return *verdict ? "" : "false";
    // "White's f7 is quiet" is of the opponent's move, where the better move has the same square.
    const std::string owner = sideName(other(start_.turn())) + "'s ";
    const bool isOpponents = sentence.starts_with(owner);
    if (isOpponents) sentence.remove_prefix(owner.size());
    for (const Rule& rule : rulesOfMoves()) {
      if (const auto words = match(rule.pattern, sentence, moves))
        return judge(rule, *words, placeOf(words->at('s'), introduced, isOpponents));
    }
    return "unknown";
  }

 private:
  /// A line, and the index of a move in it.
  using Place = std::pair<const Played*, int>;

  /// Whether a sentence that leads up to a later move is true. Nothing for any other sentence.
  std::optional<bool> readLeadIn(std::string_view sentence, Words words) {
    words['O'] = sideName(other(start_.turn()));
    const auto leadsTo = [&](const Played& line, int index, const std::string& square) {
      introduced_ = {&line, index};
      return index < line.length() && line.moves[index] == square;
    };
    if (const auto found = match("%O answers %m with %q", sentence, words)) return leadsTo(bad_, 1, found->at('q'));
    if (const auto found = match("Both sides want %b, and %m lets %O play there first", sentence, words))
      return leadsTo(bad_, 1, good_.moves[0]);
    if (const auto found = match("%b prepares %q, which follows after %r", sentence, words))
      return leadsTo(good_, 2, found->at('q')) && good_.moves[1] == found->at('r');
    const auto found = match("After %L, %O has %q", sentence, words);
    if (!found) return std::nullopt;
    const Moves quoted = squaresIn(found->at('L'));
    return leadsTo(bad_, static_cast<int>(quoted.size()), found->at('q')) &&
           std::equal(quoted.begin(), quoted.end(), bad_.moves.begin());
  }

  /// A sentence is about the move that the last one led up to, or one of the two moves, or the reply to the played one.
  Place placeOf(const std::string& move, std::optional<Place> introduced, bool isOpponents) const {
    const bool isBest = move == good_.moves[0] && !isOpponents;
    if (introduced && introduced->first->moves[introduced->second] == move && !isBest) return *introduced;
    if (isBest) return {&good_, 0};
    return {&bad_, move != bad_.moves[0] && bad_.length() > 1 ? 1 : 0};
  }

  std::string judge(const Rule& rule, const Words& words, Place place) const {
    const std::string& move = words.at('s');
    const auto [line, index] = place;
    if (line->moves[index] != move || !names(words, line->grids[index].turn())) return "false";
    const Played& rival = line == &good_ ? bad_ : good_;
    const auto own = words.contains('L') ? withQuote(*line, index, squaresIn(words.at('L'))) : *line;
    if (!own || !rule.holds({*own, index, words, rival})) return "false";
    const bool hasCounterpart = index < rival.length() && rival.grids[index].turn() == line->grids[index].turn();
    return hasCounterpart && rule.holds({rival, index, words, *line}) ? "true of the other move too" : "";
  }

  std::string compare(const Rule& rule, const Words& words) const {
    const auto begins = [&](const Played& line, char letter) {
      if (!words.contains(letter)) return true;
      const Moves quoted = squaresIn(words.at(letter));
      return std::ranges::mismatch(quoted, line.moves).in1 == quoted.end();
    };
    return names(words, start_.turn()) && begins(good_, 'L') && begins(bad_, 'M') && rule.holds({good_, 0, words, bad_})
               ? ""
               : "false";
  }

  static bool names(const Words& words, char mover) {
    const auto is = [&](char letter, char side) {
      return !words.contains(letter) || words.at(letter) == sideName(side);
    };
    return is('P', mover) && is('O', other(mover));
  }

  /// A sentence may quote a line that was only tried. Nothing if that cannot be played.
  std::optional<Played> withQuote(const Played& line, int index, const Moves& quoted) const {
    Moves moves(line.moves.begin(), line.moves.begin() + index);
    Grid grid = line.grids[index];
    for (const std::string& move : quoted) {
      if (!grid.canPlay(move, grid.turn())) return std::nullopt;
      grid = grid.after(move);
      moves.push_back(move);
    }
    if (quoted.empty() || quoted.front() != line.moves[index]) return std::nullopt;
    return std::ranges::mismatch(moves, line.moves).in1 == moves.end() ? line : Played(start_, moves);
  }

  Grid start_;
  Played bad_;
  Played good_;
  /// The later move that the last sentence led up to.
  std::optional<Place> introduced_;
};

}  // namespace

Moves squaresIn(std::string_view text) {
  Moves squares;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (isSquareAt(text, at)) squares.emplace_back(text.substr(at, text.find_first_of(" ,.:;", at) - at));
  }
  return squares;
}

std::string objectionTo(const Case& claim) {
  Reader reader(claim);
  const std::string_view text = claim.why;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t stop = std::min(text.find('.', start), text.size());
    const std::string_view sentence = text.substr(start, stop - start);
    if (const std::string wrong = reader.read(sentence); !wrong.empty()) return wrong + ": " + std::string(sentence);
    start = stop + 2;
  }
  return text.empty() ? "nothing is said" : "";
}

bool hidesCorner(const Case& claim) {
  const Played line(Grid(claim.board), claim.best);
  const Words none;
  const Subject best{line, 0, none, line};
  Squares given;
  for (const std::string& square : best.after.moves(best.foe)) {
    if (best.after.isCorner(square) && (best.opens(square) || best.next(1) == square)) given.insert(square);
  }
  const auto isGiven = [&](const std::string& square) { return given.contains(square); };
  return !given.empty() && std::ranges::none_of(squaresIn(claim.why), isGiven);
}

}  // namespace audit
