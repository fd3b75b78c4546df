#pragma once

#include <functional>

#include "app/context.hpp"
#include "app/library/kept_game.hpp"

namespace reversi {

/// Every game played or imported.
class Library {
 public:
  /// Something else that the backup file carries.
  struct BackupPart {
    std::string name;
    std::function<Json()> save;
    /// Merges the backup's copy in. False, with nothing changed, when it cannot be read.
    std::function<bool(const Json&)> merge;
  };

  explicit Library(Context&) {}

  /// Called after every change to the game in play. Its stored review and variations are kept.
  void keepPlayed(const Game&) {}
  /// Stores a game's variations and review, and gives it an id if it has none.
  void keep(KeptGame&) {}
  /// Gives the stored game, or nothing, as soon as it has been read.
  void load(const std::string&, const std::function<void(std::optional<KeptGame>)>& onLoaded) { onLoaded({}); }
  /// Calls `listener` with a game that the player chose to look at.
  void onOpen(std::function<void(KeptGame)>) {}
  /// Shows the Games tab with the import box open.
  void openImport() {}
  void addBackupPart(BackupPart) {}
};

}  // namespace reversi
