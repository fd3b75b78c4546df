#include "rules/game_tree.hpp"

#include <algorithm>
#include <cassert>

namespace reversi {
GameTree::GameTree(const Position& start) : start_(start) {
  const bool pass = start.mustPass();
  nodes_.push_back({.position = pass ? start.afterPass() : start, .passFollows = pass});
}

std::expected<NodeId, Illegal> GameTree::play(NodeId from, Square move) {
  for (const NodeId child : nodes_[from].children) {
    if (nodes_[child].move == move) return child;
  }
  const Position& before = nodes_[from].position;
  if (const auto reason = before.whyIllegal(move)) return std::unexpected(*reason);

  Node node{.position = before.afterTurn(move)};
  node.passFollows = node.position.toMove() == before.toMove();
  node.number = nodes_[from].number + 1;
  node.move = move;
  node.mover = before.toMove();
  node.parent = from;
  const auto id = static_cast<NodeId>(nodes_.size());
  nodes_.push_back(std::move(node));
  nodes_[from].children.push_back(id);
  return id;
}

std::expected<NodeId, Illegal> GameTree::play(NodeId from, const std::vector<Square>& moves) {
  for (const Square move : moves) {
    const auto next = play(from, move);
    if (!next) return next;
    from = *next;
  }
  return from;
}

void GameTree::promote(NodeId node) {
  for (; node != kRoot; node = nodes_[node].parent) {
    auto& siblings = nodes_[nodes_[node].parent].children;
    const auto place = std::ranges::find(siblings, node);
    assert(place != siblings.end());
    std::rotate(siblings.begin(), place, place + 1);
  }
}

void GameTree::remove(NodeId node) {
  assert(node != kRoot);
  std::erase(nodes_[nodes_[node].parent].children, node);
}

void GameTree::graft(const GameTree& other) {
  if (other.start() != start()) return;
  std::vector<std::pair<NodeId, NodeId>> pending{{kRoot, kRoot}};
  while (!pending.empty()) {
    const auto [here, there] = pending.back();
    pending.pop_back();
    if (nodes_[here].comment.empty()) nodes_[here].comment = other[there].comment;
    for (const Drawing drawing : other[there].drawings) draw(here, drawing);
    for (const NodeId child : other[there].children) pending.emplace_back(*play(here, other[child].move), child);
  }
}

void GameTree::draw(NodeId node, Drawing drawing) {
  std::vector<Drawing>& drawings = nodes_[node].drawings;
  const auto place = std::ranges::lower_bound(drawings, drawing);
  if (place == drawings.end() || *place != drawing) drawings.insert(place, drawing);
}

NodeId GameTree::lineEnd(NodeId node) const {
  while (!nodes_[node].children.empty()) node = nodes_[node].children.front();
  return node;
}

NodeId GameTree::follow(const std::vector<Square>& moves) const {
  NodeId node = kRoot;
  for (const Square move : moves) {
    const std::vector<NodeId>& children = nodes_[node].children;
    const auto next = std::ranges::find(children, move, [this](NodeId child) { return nodes_[child].move; });
    if (next == children.end()) break;
    node = *next;
  }
  return node;
}

std::vector<NodeId> GameTree::nodes() const {
  std::vector<NodeId> order;
  for (std::vector pending{kRoot}; !pending.empty();) {
    const std::vector<NodeId>& children = nodes_[order.emplace_back(pending.back())].children;
    pending.pop_back();
    pending.insert(pending.end(), children.rbegin(), children.rend());
  }
  return order;
}

std::vector<NodeId> GameTree::pathTo(NodeId node) const {
  std::vector<NodeId> path(nodes_[node].number);
  for (; node != kRoot; node = nodes_[node].parent) path[nodes_[node].number - 1] = node;
  return path;
}

std::vector<Square> GameTree::movesTo(NodeId node) const {
  std::vector<Square> moves;
  for (const NodeId step : pathTo(node)) moves.push_back(nodes_[step].move);
  return moves;
}

SquareSet GameTree::flipped(NodeId node) const {
  if (node == kRoot) return {};
  const Node& played = nodes_[node];
  return played.position.discs(played.mover) & nodes_[played.parent].position.discs(opposite(played.mover));
}

}  // namespace reversi
