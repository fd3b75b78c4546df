#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/context.hpp"

namespace reversi {

/// Moves the documents `turn.ID`, in which the second release kept the time of each game's turn, into their games. A
/// document goes once its game has taken it, or has been found to have no use for it.
class OldTurns {
 public:
  explicit OldTurns(Context& context);

  /// What the game's latest turn had taken, if a document knew that. It does not wait for the database.
  std::optional<int> spentIn(const Game& game) const;

 private:
  struct OldTurn {
    /// Of the game's path.
    std::string digest;
    int spent = 0;
  };

  void moveInto(StoredGame& stored) const;

  Context& context_;
  /// By the game's id.
  std::map<std::string, OldTurn> turns_;
  Ticket moving_;
};

}  // namespace reversi
