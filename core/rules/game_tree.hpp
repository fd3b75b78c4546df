#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "rules/drawing.hpp"
#include "rules/position.hpp"

namespace reversi {

using NodeId = int;

/// A game with its variations. A node is a placed disc. Passes are forced, so they are not nodes: a node's position
/// has any pass already made, and its side to move can move unless the game is over.
class GameTree {
 public:
  static constexpr NodeId kRoot = 0;

  struct Node {
    Position position;
    /// Whether a forced pass came between the move (at the root, the start) and `position`.
    bool passFollows = false;
    /// Discs placed since the start. The move and its mover mean nothing at the root, where this is 0.
    int number = 0;
    Square move;
    Color mover = Color::Black;
    NodeId parent = kRoot;
    /// The first child continues the main line.
    std::vector<NodeId> children;
    std::string comment;
    /// In order, and each once.
    std::vector<Drawing> drawings;
  };

  GameTree() : GameTree(Position()) {}
  explicit GameTree(const Position& start);

  /// The start as it was given, before any pass.
  const Position& start() const { return start_; }
  Rules rules() const { return start_.rules(); }
  int size() const { return start_.size(); }
  const Node& operator[](NodeId node) const { return nodes_[node]; }

  /// Follows the move if the tree has it, and otherwise adds it as the last variation.
  std::expected<NodeId, Illegal> play(NodeId from, Square move);
  /// The same for a run of moves. Those before an illegal one stay.
  std::expected<NodeId, Illegal> play(NodeId from, const std::vector<Square>& moves);
  /// Makes the line through `node` the main line.
  void promote(NodeId node);
  /// Takes `node` and all that follows it out of the tree. The ids of other nodes stay as they are.
  void remove(NodeId node);
  /// Takes out all that follows `node`.
  void truncate(NodeId node) { nodes_[node].children.clear(); }
  /// Adds the moves, comments and drawings of a tree with the same start; any other is ignored.
  void graft(const GameTree& other);
  void setComment(NodeId node, std::string comment) { nodes_[node].comment = std::move(comment); }
  void draw(NodeId node, Drawing drawing);
  void erase(NodeId node, Drawing drawing) { std::erase(nodes_[node].drawings, drawing); }
  void eraseDrawings(NodeId node) { nodes_[node].drawings.clear(); }

  /// The last node of the line that goes on from `node` by first children.
  NodeId lineEnd(NodeId node = kRoot) const;
  /// The furthest node that these moves lead to without leaving the tree.
  NodeId follow(const std::vector<Square>& moves) const;
  /// Every node, each before its children and its later siblings.
  std::vector<NodeId> nodes() const;
  /// The nodes from the first move to `node`.
  std::vector<NodeId> pathTo(NodeId node) const;
  std::vector<Square> movesTo(NodeId node) const;
  /// The discs that the node's move flipped.
  SquareSet flipped(NodeId node) const;

 private:
  Position start_;
  std::vector<Node> nodes_;
};

}  // namespace reversi
