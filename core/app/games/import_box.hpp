#pragma once

#include <memory>

#include "app/games/game_database.hpp"
#include "app/games/import_job.hpp"

namespace reversi {

/// The one place where games and backups come in, whether typed, pasted, dropped or picked.
class ImportBox {
 public:
  /// `show` opens a game for the player to look at.
  ImportBox(Context& context, GameDatabase& database, const std::vector<Library::BackupPart>& parts,
            std::function<void(KeptGame)> show);

  bool isOpen() const { return open_; }
  /// From 0 to 1, while an import runs.
  std::optional<double> progress() const;
  /// Of the latest import.
  const std::optional<ImportReport>& report() const { return report_; }

  void open();
  /// Cancels an import that is running.
  void close();
  void importText();
  void cancel();
  /// Does nothing while the box is open.
  void dismissReport();
  /// Stores and shows what came before the fault with that index in the report.
  void takeLegalPart(int fault);

  std::string text;
  /// For the games that do not state their own.
  std::optional<int> size;

 private:
  bool admit();
  void start(std::vector<ImportFile> files);
  void finish(ImportReport report);
  void keepAndShow(const StoredGame& game);

  Context& context_;
  GameDatabase& database_;
  const std::vector<Library::BackupPart>& parts_;
  std::function<void(KeptGame)> show_;
  bool open_ = false;
  std::unique_ptr<ImportJob> job_;
  std::optional<ImportReport> report_;
};

}  // namespace reversi
