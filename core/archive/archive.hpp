#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "archive/backup_writer.hpp"
#include "archive/explorer_wire.hpp"
#include "archive/game_index.hpp"
#include "archive/import_job.hpp"

namespace reversi {

/// All the work that grows with the number of games: listing, searching, importing, deleting and backing up. It runs in
/// a worker, where it is to the database what another tab is. `ArchiveClient` is the page's end.
///
/// A request is `{id, type, body, unsaved}`, and a reply `{id, body}` or `{held}`. `unsaved` are the page's games that
/// the database lacks, and `held` those that the archive could not write, which the page's journal takes over.
class Archive {
 public:
  Archive(GameDatabase& database, Files& files, Clock& clock, std::function<void(const Json&)> post);

  void receive(const Json& request);
  /// Another tab, or the page, wrote these keys of the database, or with none an unknown number.
  void changedElsewhere(const std::vector<std::string>& keys) { repository_.changedElsewhere(keys); }
  /// Tells the page what has changed. The platform calls it after each event.
  void publish();

 private:
  /// A worker has no localStorage, so its journal lasts only as long as it does.
  struct NoStore : KeyValueStore {
    std::optional<std::string> read(const std::string& /*key*/) const override { return std::nullopt; }
    bool write(const std::string& /*key*/, const std::string& /*value*/) override { return false; }
    void remove(const std::string& /*key*/) override {}
    std::vector<std::string> keys() const override { return {}; }
  };

  void startImport(int id, const Json& body);
  void remove(int id, const Json& body);
  void startBackup(int id, const Json& body);
  void explore();
  void prepareBin(const Json& body);
  Bin::Done answerForBin(int id);
  /// The last reply to a request. The list is brought up to date first.
  void conclude(int id, const std::vector<Json::Field>& body);
  void reply(int id, const Json& body);
  void handOverHeld();

  GameDatabase& database_;
  Files& files_;
  Clock& clock_;
  std::function<void(const Json&)> post_;
  NoStore noStore_;
  Repository repository_;
  Bin bin_;
  Explorer explorer_;
  GameIndex index_;
  /// The page's latest question to the explorer, while it wants answers.
  std::optional<ExplorerQuestion> exploring_;
  int exploringId_ = 0;
  int lookId_ = 0;
  std::unique_ptr<ImportJob> import_;
  int importId_ = 0;
  int importPercent_ = 0;
  std::unique_ptr<BackupWriter> backup_;
  /// The ids that have changed here since the page last heard.
  std::set<std::string> changed_;
  Ticket watching_;
};

}  // namespace reversi
