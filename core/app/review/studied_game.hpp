#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/games/kept_game.hpp"
#include "text/catalogue.hpp"

namespace reversi {

/// A game with its variations, and the place in it that is on the board.
///
/// A game that was played here, or that ended off the board, is a matter of record: its main line never changes.
/// Moves beyond its end are a variation, and promoting a variation makes a game of its own.
class StudiedGame {
 public:
  explicit StudiedGame(KeptGame kept) : kept_(std::move(kept)), end_(tree().lineEnd()) {}

  const KeptGame& kept() const { return kept_; }
  const GameTree& tree() const { return kept_.record.game; }
  const GameTree::Node& shown() const { return tree()[cursor]; }
  /// The last move of the game itself.
  NodeId end() const { return end_; }
  /// The last move of the line that is on the board.
  NodeId lineEnd() const { return variationStart() ? tree().lineEnd(cursor) : end_; }
  /// The game's own node after this many moves.
  NodeId nodeAt(int moves) const;
  /// The move with which the line on the board leaves the game.
  std::optional<NodeId> variationStart() const;

  bool isOfRecord() const { return kept_.players || kept_.record.ending; }
  std::optional<Color> soleHuman() const;
  std::string nameOf(Color side, const Catalogue& text) const;

  void step(int moves);
  std::optional<Illegal> play(Square square);
  void promoteVariation(const Catalogue& text);
  /// Removes the innermost variation that the cursor is in.
  void removeVariation();
  /// Adds the lines of another tree with the same start.
  void graft(const GameTree& other);

  /// Without any moves beyond the game's end.
  KeptGame toKeep() const;
  void setId(std::string id) { kept_.id = std::move(id); }
  void setDate(std::string date) { kept_.record.date = std::move(date); }
  /// With the players' names, and with the line on the board as its main line.
  Record toExport(const Catalogue& text) const;

  NodeId cursor = GameTree::kRoot;

 private:
  bool branchesOff(NodeId node) const;

  KeptGame kept_;
  NodeId end_;
};

}  // namespace reversi
