#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/games/backup.hpp"
#include "notation/record_reader.hpp"

namespace reversi {

struct ImportFault {
  Message message;
  std::optional<StoredGame> legalPart;
};

struct ImportReport {
  /// Later faults are only counted.
  static constexpr int kMostFaultsNamed = 50;

  int games = 0;
  int added = 0;
  int faultCount = 0;
  std::vector<ImportFault> faults;
  bool restored = false;
  bool cancelled = false;
  /// Why none of the games could be stored.
  std::optional<Message> failure;
  /// The game, when there was exactly one.
  std::optional<StoredGame> onlyGame;

  void addFault(Message message, std::optional<StoredGame> legalPart = std::nullopt);
  std::string describe(const Catalogue& text) const;
};

struct ImportFile {
  /// Empty for pasted text.
  std::string name;
  std::size_t size = 0;
  /// The shell has the rest, until there are `size` of them.
  std::string bytes;
};

/// One import or restore. It fetches the files and reads them in short slices, and the shell holds the games until
/// the end, when it writes all of them or none.
class ImportJob {
 public:
  ImportJob(Context& context, const std::vector<Library::BackupPart>& parts, std::vector<ImportFile> files,
            std::optional<int> size, std::function<void(ImportReport)> onEnd);

  /// From 0 to 1.
  double progress() const { return progress_; }
  /// What the shell says of the final write, from 0 to 1.
  void showWritten(double share);
  void cancel();

 private:
  void fetchFiles();
  void receiveBytes(const Json& answer);
  void dropFile(const Message& reason);
  void openFiles();
  void readRecords();
  void readBackup();
  void mergeBackup(const std::vector<StoredGame>& games, const Json& answer);
  StoredGame arrivalOf(Record record);
  Message inFile(std::size_t file, Message message) const;
  void commit();
  void fail(Message reason);
  /// `onEnd` may destroy the job.
  void end();
  /// Like Mailbox::ask, but an answer that outlives the job is dropped.
  void ask(std::string_view type, std::vector<Json::Field> fields, Mailbox::Handler onAnswer);

  Context& context_;
  const std::vector<Library::BackupPart>& parts_;
  std::vector<ImportFile> files_;
  std::optional<int> size_;
  std::function<void(ImportReport)> onEnd_;
  Milliseconds startedAt_;
  std::shared_ptr<const bool> alive_ = std::make_shared<const bool>(true);

  std::size_t file_ = 0;
  /// The index in `files_` of each file that was fetched whole.
  std::vector<int> wholeFiles_;
  std::optional<RecordReader> records_;
  std::optional<BackupReader> backup_;
  /// How often each record has come in the file being read. Two games of a database can be alike in every respect.
  std::map<std::string, int> repeats_;
  Ticket nextSlice_;
  bool writing_ = false;
  double progress_ = 0;
  ImportReport report_;
};

}  // namespace reversi
