#pragma once

#include <optional>

#include "app/context.hpp"

namespace reversi {

/// Deletes games, and offers to undo it. One Undo serves all the deletions since its notice came up. The archive's bin
/// holds the copies.
class Deletions {
 public:
  explicit Deletions(Context& context) : context_(context) {}

  /// The next deletion is the first that its Undo will serve.
  bool startsAfresh() const;
  void announce(int gamesInBin);
  void remove(const GameKey& game);
  /// All that the list's search finds.
  void removeFound() { remove({}); }
  void undo();

 private:
  Context& context_;
  std::optional<Ticket> removing_;
  Ticket undoing_;
};

}  // namespace reversi
