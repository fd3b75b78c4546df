#pragma once

#include <optional>

#include "app/games/backup_parts.hpp"
#include "app/games/deletions.hpp"
#include "store/import_job.hpp"

namespace reversi {

/// Puts one of a stored game's heads before the player.
using ShowGame = std::function<void(const StoredGame&, const Fact& head)>;

/// The one place where games and backups come in, whether typed, pasted, dropped or picked. The archive reads them.
class ImportBox {
 public:
  ImportBox(Context& context, Deletions& deletions, const std::vector<BackupPart>& parts, ShowGame show)
      : context_(context), deletions_(deletions), parts_(parts), show_(std::move(show)) {}

  bool isOpen() const { return open_; }
  /// From 0 to 1, while an import runs.
  std::optional<double> progress() const { return progress_; }
  /// Of the latest import.
  const std::optional<ImportReport>& report() const { return report_; }

  /// Shows the Games tab too.
  void open();
  /// Cancels an import that is running.
  void close();
  void offerText(std::string offered);
  void offerFiles(const std::vector<OfferedFile>& files);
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
  void start(ImportRequest request);
  void receive(const std::expected<Json, Message>& reply, const ImportRequest& request);
  void finish(ImportReport report, ImportRequest request);

  Context& context_;
  Deletions& deletions_;
  const std::vector<BackupPart>& parts_;
  ShowGame show_;
  bool open_ = false;
  std::optional<double> progress_;
  Ticket importing_;
  std::optional<ImportReport> report_;
  Ticket showing_;
};

}  // namespace reversi
