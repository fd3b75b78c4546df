#include "notation/slips.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "notation/replay.hpp"

namespace reversi {
namespace {

constexpr std::size_t kMostSlips = 3;

/// How rarely each kind of slip is made. A wrong square costs more the less it is like the right one.
constexpr int kWrongCost = 0;
constexpr int kExchangeCost = 2;
constexpr int kExtraCost = 3;
constexpr int kMissingCost = 3;
constexpr int kMisplacedCost = 4;

int unlikeness(std::optional<Square> written, Square meant) {
  if (!written) return 0;
  const int columns = std::abs(written->column() - meant.column());
  const int rows = std::abs(written->row() - meant.row());
  const bool transposed = written->column() == meant.row() && written->row() == meant.column();
  if (columns + rows == 1 || transposed) return 0;
  return columns == 0 || rows == 0 ? 1 : 5;
}

class SlipFinder {
 public:
  SlipFinder(const Position& start, const WrittenLine& written) : written_(written) {
    positions_.push_back(start.mustPass() ? start.afterPass() : start);
    for (const auto move : written) {
      if (!move || positions_.back().flips(*move).empty()) break;
      positions_.push_back(positions_.back().afterTurn(*move));
    }
  }

  /// A slip may stay legal for a while, so it can be anywhere up to the first illegal move.
  std::vector<Slip> find() {
    for (int at = static_cast<int>(std::min(positions_.size(), written_.size())) - 1; at >= 0; --at) {
      trySquares(at);
      tryOrders(at);
    }
    std::vector<Slip> slips;
    for (auto& [cost, slip] : found_) {
      const bool known = std::ranges::find(slips, slip.moves, &Slip::moves) != slips.end();
      if (!known && slips.size() < kMostSlips) slips.push_back(std::move(slip));
    }
    return slips;
  }

 private:
  void trySquares(int at) {
    const std::string name = written_[at] ? written_[at]->name() : "?";
    WrittenLine line = written_;
    line.erase(line.begin() + at);
    const bool doubled = at > 0 && written_[at - 1] == written_[at];
    // Dropping the last move is no more than keeping the legal part.
    if (at + 1 < std::ssize(written_) && isLegal(line, at)) {
      keep(line, doubled ? 0 : kExtraCost, Message("slip.extra").with("move", at + 1).with("square", name));
    }
    for (const Square meant : positions_[at].legalMoves()) {
      const auto say = [&](const char* key) { return Message(key).with("move", at + 1).with("square", meant.name()); };
      line = written_;
      line[at] = meant;
      if (isLegal(line, at)) {
        keep(line, kWrongCost + unlikeness(written_[at], meant),
             written_[at] ? say("slip.wrong").with("written", name) : say("slip.unreadable"));
      }
      line.insert(line.begin() + at + 1, written_[at]);
      if (isLegal(line, at)) keep(line, kMissingCost, say("slip.missing"));
    }
  }

  void tryOrders(int at) {
    const SquareSet legal = positions_[at].legalMoves();
    const auto fits = [&](int i) { return written_[i] && legal.contains(*written_[i]); };
    const auto misplaced = [&](int from, int to) {
      return Message("slip.misplaced").with("square", written_[from]->name()).with("move", to + 1);
    };
    for (int other = at + 1; other < std::ssize(written_); ++other) {
      if (fits(other)) {
        WrittenLine line = written_;
        std::swap(line[at], line[other]);
        if (isLegal(line, at)) {
          keep(line, other - at <= 2 ? kExchangeCost : kMisplacedCost,
               Message("slip.exchanged").with("move", at + 1).with("other", other + 1));
        }
        line = written_;
        std::rotate(line.begin() + at, line.begin() + other, line.begin() + other + 1);
        if (isLegal(line, at)) keep(line, kMisplacedCost, misplaced(other, at));
      }
      if (!fits(at + 1)) continue;
      WrittenLine line = written_;
      std::rotate(line.begin() + at, line.begin() + at + 1, line.begin() + other + 1);
      if (isLegal(line, at)) keep(line, kMisplacedCost, misplaced(at, other));
    }
  }

  bool isLegal(const WrittenLine& line, int from) const {
    Position position = positions_[from];
    for (int i = from; i < std::ssize(line); ++i) {
      if (!line[i] || position.flips(*line[i]).empty()) return false;
      position = position.afterTurn(*line[i]);
    }
    return true;
  }

  void keep(const WrittenLine& line, int cost, Message change) {
    Slip slip{std::move(change)};
    for (const auto move : line) slip.moves.push_back(*move);
    found_.emplace(cost, std::move(slip));
  }

  const WrittenLine& written_;
  /// Before each move, as far as the moves are legal.
  std::vector<Position> positions_;
  std::multimap<int, Slip> found_;
};

bool startsOfficially(const Game& game) { return game.tree.start().isOfficialStart(); }

}  // namespace

std::vector<Slip> findSlips(const Game& legal, const WrittenLine& written) {
  const Position& start = legal.tree.start();
  if (written.empty() || std::ssize(written) > start.empties().count() + 1) return {};
  std::vector<Slip> slips = SlipFinder(start, written).find();
  if (!slips.empty() || !startsOfficially(legal) || !written[0] || !opensMirrored(start, *written[0])) return slips;
  const ByColor<SquareSet> exchanged{start.discs(Color::White), start.discs(Color::Black)};
  return SlipFinder(*Position::fromSetup(start.rules(), exchanged, Color::Black), written).find();
}

Game withSlipMended(const Game& legal, const Slip& slip) {
  Replay replay;
  startsOfficially(legal) ? replay.startOfficial(legal.tree.rules()) : replay.startFrom(legal.tree.start());
  for (const Square move : slip.moves) replay.play({WrittenMove::Kind::Disc, move, ""});
  Game mended = replay.finish().record;
  mended.names = legal.names;
  mended.date = legal.date;
  mended.event = legal.event;
  mended.givenMoves = legal.givenMoves;
  for (NodeId node = GameTree::kRoot; const NodeId played : legal.tree.pathTo(legal.end)) {
    node = mended.nodeAt(mended.tree[node].number + 1);
    if (mended.tree[node].move == legal.tree[played].move) mended.tree.setComment(node, legal.tree[played].comment);
  }
  return mended;
}

}  // namespace reversi
