#pragma once

#include <optional>
#include <vector>

#include "app/train/drill.hpp"
#include "explorer/exploration.hpp"

namespace reversi {

/// One run through the player's openings for a colour. The computer plays the other side's prepared moves.
class Rehearsal : public Drill {
 public:
  /// With `keepsToLine` it plays that line. Otherwise it plays any of that colour and size, and heads for what is due.
  Rehearsal(Context& context, TrainingStore& store, const coach::Repertoire::Prepared& line, bool keepsToLine);

 private:
  DrillView describe() const override;
  void play(Square move) override;
  void perform(DrillAction action) override;
  void proceed() override;

  void describeQuestion(DrillView& view) const;
  void describeEnd(DrillView& view) const;
  const Position& position() const { return game_[node_].position; }
  /// The first move is always made for the player, which is how the orientation varies.
  bool isPlayersTurn() const { return node_ != GameTree::kRoot && position().toMove() == line_.side; }
  SquareSet prepared() const { return store_.repertoire->movesFrom(position(), line_.side); }
  /// The prepared moves that this run is about.
  SquareSet wanted() const;
  void recordAnswer(bool right);
  void reply();
  void advance(Square move);

  coach::Repertoire::Prepared line_;
  bool keepsToLine_;
  GameTree game_;
  NodeId node_ = GameTree::kRoot;
  /// Only the first answer in a position counts.
  bool answered_ = false;
  bool showsAnswer_ = false;
  std::optional<Square> refused_;
  int slips_ = 0;
  /// What the stored games play from the position.
  std::vector<ExploredMove> popular_;
  /// A reply that people play on the way, and that nothing is prepared against.
  std::optional<Message> gap_;
  int gapGames_ = 0;
  Ticket exploring_;
};

}  // namespace reversi
