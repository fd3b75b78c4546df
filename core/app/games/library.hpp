#pragma once

#include <functional>
#include <map>
#include <memory>

#include "app/context.hpp"
#include "app/games/kept_game.hpp"

namespace reversi {

class GameDatabase;
class GameList;
class ImportBox;
struct StoredGame;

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

  explicit Library(Context& context);
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
  ~Library();

  /// Called after every change to the game in play. Its stored review and variations are kept.
  void keepPlayed(const Game& game);
  /// Stores a game's variations and review, and gives it an id if it has none.
  void keep(KeptGame& game);
  /// Gives the stored game, or nothing, as soon as it has been read.
  void load(const std::string& id, const std::function<void(std::optional<KeptGame>)>& onLoaded);
  /// Calls `listener` with a game that the player chose to look at.
  void onOpen(std::function<void(KeptGame)> listener) { onOpen_ = std::move(listener); }
  /// Shows the Games tab with the import box open.
  void openImport();
  void addBackupPart(BackupPart part) { parts_.push_back(std::move(part)); }

  /// Hands a stored game to the `onOpen` listener, or says why it cannot.
  void open(const std::string& id);
  void downloadBackup();

  GameDatabase& database() { return *database_; }
  GameList& list() { return *list_; }
  ImportBox& importBox() { return *importBox_; }

 private:
  /// Stores `fresh` if its id is new, and otherwise what `merge` makes of the stored game.
  void update(const StoredGame& fresh, const std::function<void(StoredGame&)>& merge);
  void warnOnce(Message message);
  void show(KeptGame game);
  /// Notes the state of a game that is handed out or taken back, and returns the one noted before.
  std::string rebase(const KeptGame& game);

  Context& context_;
  std::vector<BackupPart> parts_;
  std::unique_ptr<GameDatabase> database_;
  std::unique_ptr<GameList> list_;
  std::unique_ptr<ImportBox> importBox_;
  std::function<void(KeptGame)> onOpen_;
  /// By id, the SGF from which the next `keep` of that game will have begun.
  std::map<std::string, std::string, std::less<>> bases_;
  /// Stepping through the game in play changes nothing that is kept here.
  std::string lastPlayed_;
  bool warned_ = false;
};

}  // namespace reversi
