#pragma once

#include <functional>
#include <vector>

#include "app/context.hpp"
#include "app/games/stored_game.hpp"

namespace reversi {

/// Reads and changes single games in the browser's database (shell/games), in the order asked. A write names the
/// text that it replaces and is refused if that has changed, so no tab overwrites what it has not seen.
class GameDatabase {
 public:
  /// Gives the game to store, or nothing. It runs again if another tab wrote in between.
  using Visitor = std::function<std::optional<StoredGame>(FoundGame)>;

  explicit GameDatabase(Context& context);

  void visit(std::string id, Visitor visitor);
  /// Asks the browser, once, never to clear the database to make room.
  void protect();

  bool isProtected() const { return protected_; }
  /// The browser has no database to give, so games last only as long as the page.
  bool isTemporary() const { return temporary_; }

  /// One item of a write. `was` is the stored text to replace, or null to add the game.
  static Json change(const StoredGame& game, const Json& was);
  /// Reads one item of the answer to "readGames".
  static FoundGame found(const Json& stored);
  static Message explainFailure(const Json& error);

 private:
  struct Visit {
    std::string id;
    Visitor visitor;
    int refusals = 0;
  };

  void readFirst();
  void writeFirst(const Json& answer);
  void judgeWrite(const Json& answer);
  void finishFirst();

  Context& context_;
  std::vector<Visit> visits_;
  bool askedToProtect_ = false;
  bool protected_ = false;
  bool temporary_ = false;
  /// The last write failed, and the player has been told.
  bool failing_ = false;
};

}  // namespace reversi
