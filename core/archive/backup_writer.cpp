#include "archive/backup_writer.hpp"

#include <utility>

#include "store/backup_reader.hpp"
#include "store/stored_format.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr int kGamesPerBackupPage = 500;

}  // namespace

BackupWriter::BackupWriter(GameDatabase& database, const Repository& repository, Files& files, const std::string& day,
                           std::vector<Json::Field> contents, std::function<void(Result)> onEnd)
    : database_(database), files_(files), name_("reversi-backup-" + day + ".jsonl"), onEnd_(std::move(onEnd)) {
  contents.insert(contents.begin(), {{"format", kBackupFormat}, {"version", kBackupVersion}});
  header_ = Json::object(contents).dump();
  for (const StoredGame* game : repository.unsaved()) unsaved_.emplace(game->id, *game);
  readAfter("");
}

void BackupWriter::readAfter(const std::string& key) {
  reading_ = database_.list(key, kGamesPerBackupPage, GameDatabase::Part::Whole, [this](const auto& entries) {
    if (entries) return addPage(*entries);
    Message reason = explainDatabaseError(entries.error());
    if (begun_ || unsaved_.empty()) return end({.failure = std::move(reason)});
    name_.insert(name_.rfind('.'), "-partial");
    finish(std::move(reason));
  });
}

void BackupWriter::addPage(const std::vector<GameDatabase::Entry>& entries) {
  std::vector<std::string> lines;
  for (const GameDatabase::Entry& entry : entries) {
    const auto unsaved = unsaved_.find(idOfKey(entry.key));
    const FoundGame stored = unsaved == unsaved_.end() ? std::unexpected(Unread::Absent) : readStoredGame(entry.text);
    if (stored && stored->start == unsaved->second.start) {
      unsaved->second.merge(*stored);
      continue;
    }
    lines.push_back(entry.text);
    games_ += static_cast<int>(readSummaries("", entry.summary).size());
  }
  addLines(lines);
  if (std::ssize(entries) < kGamesPerBackupPage) return finish(std::nullopt);
  readAfter(entries.back().key);
}

void BackupWriter::addLines(const std::vector<std::string>& lines) {
  if (!begun_) {
    files_.beginDownload(name_);
    files_.addToDownload(name_, header_ + '\n');
  }
  begun_ = true;
  if (!lines.empty()) files_.addToDownload(name_, join(lines, "\n") + '\n');
  lines_ += static_cast<int>(lines.size());
}

void BackupWriter::finish(std::optional<Message> failure) {
  std::vector<std::string> lines;
  for (const auto& entry : unsaved_) {
    lines.push_back(writeStoredGame(entry.second));
    games_ += static_cast<int>(entry.second.heads().size());
  }
  addLines(lines);
  files_.addToDownload(name_, Json::object({{"games", lines_}}).dump() + '\n');
  files_.finishDownload(name_);
  end({games_, std::move(failure)});
}

void BackupWriter::end(Result result) {
  const auto onEnd = std::move(onEnd_);
  onEnd(std::move(result));
}

}  // namespace reversi
