#pragma once

#include <vector>

#include "app/context.hpp"
#include "store/bin.hpp"

namespace reversi {

/// Deletes games, and offers to undo it. One Undo serves all the deletions since its notice came up.
class Deletions {
 public:
  explicit Deletions(Context& context) : context_(context), bin_(context.games) {}

  /// For the next deletions, of which `announce` then tells.
  Bin& freshBin();
  void announce();
  void remove(std::vector<GameKey> games);
  void undo();

 private:
  Context& context_;
  Bin bin_;
};

}  // namespace reversi
