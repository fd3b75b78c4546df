#include "app/review/studied_game.hpp"

#include <algorithm>

#include "app/view/words.hpp"

namespace reversi {

NodeId StudiedGame::nodeAt(int moves) const {
  NodeId node = end_;
  while (tree()[node].number > std::max(0, moves)) node = tree()[node].parent;
  return node;
}

std::optional<NodeId> StudiedGame::variationStart() const {
  for (const NodeId node : tree().pathTo(cursor)) {
    if (branchesOff(node)) return node;
  }
  return std::nullopt;
}

std::optional<Color> StudiedGame::soleHuman() const {
  return kept_.players ? Game{.players = *kept_.players}.soleHuman() : std::nullopt;
}

std::string StudiedGame::nameOf(Color side, const Catalogue& text) const {
  if (!kept_.record.players[side].empty()) return kept_.record.players[side];
  if (kept_.players && (*kept_.players)[side].level) return text(levelName(*(*kept_.players)[side].level));
  return text(soleHuman() ? Message("player.you") : colorLabel(side));
}

void StudiedGame::step(int moves) {
  for (; moves < 0; ++moves) cursor = shown().parent;
  for (const NodeId last = lineEnd(); moves > 0 && cursor != last; --moves) cursor = shown().children.front();
}

std::optional<Illegal> StudiedGame::play(Square square) {
  const auto node = kept_.record.game.play(cursor, square);
  if (!node) return node.error();
  if (cursor == end_ && !isOfRecord()) end_ = *node;
  cursor = *node;
  return std::nullopt;
}

void StudiedGame::promoteVariation(const Catalogue& text) {
  const auto start = variationStart();
  if (!start) return;
  const int givenMoves = std::min(kept_.givenMoves, tree()[*start].number - 1);
  if (isOfRecord()) kept_ = {.record = toExport(text)};
  kept_.givenMoves = givenMoves;
  kept_.record.game.promote(cursor);
  end_ = tree().lineEnd();
}

void StudiedGame::removeVariation() {
  if (!variationStart()) return;
  while (!branchesOff(cursor)) cursor = shown().parent;
  kept_.record.game.remove(std::exchange(cursor, shown().parent));
}

void StudiedGame::graft(const GameTree& other) {
  GameTree& own = kept_.record.game;
  own.graft(other);
  if (!isOfRecord()) end_ = own.lineEnd();
}

KeptGame StudiedGame::toKeep() const {
  KeptGame kept = kept_;
  kept.record.game.truncate(end_);
  return kept;
}

Record StudiedGame::toExport(const Catalogue& text) const {
  Record record = kept_.record;
  if (variationStart()) {
    record.game.promote(cursor);
    record.ending.reset();
  } else {
    record.game.truncate(end_);
  }
  if (kept_.players) record.players = {nameOf(Color::Black, text), nameOf(Color::White, text)};
  return record;
}

bool StudiedGame::branchesOff(NodeId node) const {
  const NodeId parent = tree()[node].parent;
  return parent == end_ || tree()[parent].children.front() != node;
}

}  // namespace reversi
