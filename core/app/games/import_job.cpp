#include "app/games/import_job.hpp"

#include "app/games/game_database.hpp"
#include "app/games/merging.hpp"
#include "notation/limits.hpp"

namespace reversi {
namespace {

constexpr std::size_t kMostImportBytes = std::size_t{256} << 20;
constexpr std::size_t kBytesPerFetch = std::size_t{512} << 10;
/// A slice ends after this many moves, with each game counting for a few more.
constexpr int kMovesPerSlice = 12'000;
constexpr int kMovesPerGame = 20;
/// The progress bar's shares for fetching and for reading. Writing has the rest.
constexpr double kFetchShare = 0.1;
constexpr double kReadShare = 0.5;

int sliceCost(const Record& record) { return kMovesPerGame + record.game[record.game.lineEnd()].number; }

void appendBase64(std::string& bytes, std::string_view text) {
  unsigned bits = 0;
  int count = 0;
  for (const char c : text.substr(0, text.find('='))) {
    const int digit = c >= 'a' ? c - 'a' + 26 : c >= 'A' ? c - 'A' : c >= '0' ? c - '0' + 52 : c == '+' ? 62 : 63;
    bits = bits << 6 | digit;
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
}

Message tooManyBytes(const char* key, std::size_t limit) {
  return Message(key).with("limit", static_cast<int>(limit >> 20));
}

}  // namespace

void ImportReport::addFault(Message message, std::optional<StoredGame> legalPart) {
  if (++faultCount <= kMostFaultsNamed) faults.push_back({std::move(message), std::move(legalPart)});
}

std::string ImportReport::describe(const Catalogue& text) const {
  if (cancelled) return text("import.cancelled");
  if (failure) return text.sentences({text("import.nothing"), text(*failure)});
  std::vector<std::string> sentences;
  const auto say = [&](const char* key, int count) {
    if (count > 0) sentences.push_back(text(Message(key).with("count", count)));
  };
  if (restored) sentences.push_back(text("backup.restored"));
  say("import.added", added);
  say("import.known", games - added);
  if (sentences.empty()) sentences.push_back(text("import.nothing"));
  say("import.faults", faultCount);
  return text.sentences(sentences);
}

ImportJob::ImportJob(Context& context, const std::vector<Library::BackupPart>& parts, std::vector<ImportFile> files,
                     std::optional<int> size, std::function<void(ImportReport)> onEnd)
    : context_(context),
      parts_(parts),
      files_(std::move(files)),
      size_(size),
      onEnd_(std::move(onEnd)),
      startedAt_(context.clock.date()) {
  nextSlice_ = context.clock.after(0, [this] {
    std::size_t room = kMostImportBytes;
    for (const ImportFile& file : files_) {
      if (file.size > room) return fail(tooManyBytes("import.tooLarge", kMostImportBytes));
      room -= file.size;
    }
    fetchFiles();
  });
}

void ImportJob::showWritten(double share) {
  progress_ = kFetchShare + kReadShare + (1 - kFetchShare - kReadShare) * share;
}

void ImportJob::cancel() {
  report_.cancelled = true;
  if (!writing_) return end();
  // The write may have finished already. Its answer tells.
  context_.mailbox.send("dropStagedGames");
}

void ImportJob::fetchFiles() {
  for (; file_ < files_.size(); ++file_) {
    const ImportFile& file = files_[file_];
    if (!file.bytes.empty() && file.size > kMostFileBytes && !looksLikeBackup(file.bytes)) {
      return dropFile(tooManyBytes("record.tooLarge", kMostFileBytes));
    }
    if (file.bytes.size() < file.size) {
      const double share = static_cast<double>(file.bytes.size()) / static_cast<double>(file.size);
      progress_ = kFetchShare * (static_cast<double>(file_) + share) / static_cast<double>(files_.size());
      return ask("readFile", {{"index", file_}, {"offset", file.bytes.size()}, {"length", kBytesPerFetch}},
                 [this](const Json& answer) { receiveBytes(answer); });
    }
    wholeFiles_.push_back(static_cast<int>(file_));
  }
  openFiles();
}

void ImportJob::receiveBytes(const Json& answer) {
  std::string& bytes = files_[file_].bytes;
  const std::size_t before = bytes.size();
  appendBase64(bytes, answer["value"].string().value_or(""));
  if (bytes.size() == before) return dropFile(Message("import.unreadable"));
  fetchFiles();
}

void ImportJob::dropFile(const Message& reason) {
  report_.addFault(inFile(file_++, reason));
  fetchFiles();
}

void ImportJob::openFiles() {
  std::vector<std::string> contents;
  for (const int index : wholeFiles_) {
    std::string bytes = std::move(files_[index].bytes);
    if (!looksLikeBackup(bytes)) {
      contents.push_back(std::move(bytes));
      continue;
    }
    if (files_.size() > 1) return fail(Message("backup.notAlone"));
    auto backup = BackupReader::open(bytes);
    if (!backup) return fail(backup.error());
    backup_ = std::move(*backup);
    return readBackup();
  }
  records_.emplace(std::move(contents), size_);
  readRecords();
}

void ImportJob::readRecords() {
  std::vector<Json> changes;
  std::optional<ImportedGame> game;
  for (int work = 0; work < kMovesPerSlice && (game = records_->next());) {
    work += sliceCost(game->record);
    if (game->number == 1) repeats_.clear();
    if (game->fault) {
      Message fault = inFile(wholeFiles_[game->file], game->describeFault());
      report_.addFault(std::move(fault), game->hasLegalPart() ? std::optional(arrivalOf(game->record)) : std::nullopt);
      continue;
    }
    StoredGame arrival = arrivalOf(std::move(game->record));
    if (const int repeat = repeats_[arrival.kept.id]++; repeat > 0) arrival.kept.id += '-' + std::to_string(repeat);
    changes.push_back(GameDatabase::change(arrival, {}));
    report_.onlyGame = ++report_.games == 1 ? std::optional(std::move(arrival)) : std::nullopt;
  }
  context_.mailbox.send("stageGames", {{"changes", Json::array(changes)}});
  progress_ = kFetchShare + kReadShare * records_->progress();
  if (!game) return report_.games > 0 ? commit() : end();
  nextSlice_ = context_.clock.after(0, [this] { readRecords(); });
}

void ImportJob::readBackup() {
  std::vector<StoredGame> games;
  std::vector<Json> ids;
  int work = 0;
  for (std::optional<BackupReader::Line> line; work < kMovesPerSlice && (line = backup_->next());) {
    if (*line) {
      work += sliceCost((*line)->kept.record);
      ids.emplace_back((*line)->kept.id);
      games.push_back(std::move(**line));
    } else {
      work += kMovesPerGame;
      report_.addFault(line->error());
    }
  }
  progress_ = kFetchShare + kReadShare * backup_->progress();
  if (work == 0) return commit();
  ask("readGames", {{"ids", Json::array(ids)}},
      [this, games = std::move(games)](const Json& answer) { mergeBackup(games, answer); });
}

void ImportJob::mergeBackup(const std::vector<StoredGame>& games, const Json& answer) {
  const std::vector<Json> texts = answer["value"].items();
  if (texts.size() != games.size()) return fail(GameDatabase::explainFailure(answer["error"]));
  std::vector<Json> changes;
  for (std::size_t i = 0; i < games.size(); ++i) {
    ++report_.games;
    FoundGame stored = GameDatabase::found(texts[i]);
    if (!stored && stored.error() == Unread::Newer) continue;
    if (stored) mergeRestored(*stored, games[i]);
    Json change = GameDatabase::change(stored ? *stored : games[i], texts[i]);
    if (change["game"].string() != texts[i].string()) changes.push_back(std::move(change));
  }
  context_.mailbox.send("stageGames", {{"changes", Json::array(changes)}});
  nextSlice_ = context_.clock.after(0, [this] { readBackup(); });
}

StoredGame ImportJob::arrivalOf(Record record) {
  std::string id = idFromContent(record);
  return {.kept = {.id = std::move(id), .record = std::move(record)},
          .keptAt = startedAt_,
          .place = report_.games,
          .changedAt = startedAt_};
}

Message ImportJob::inFile(std::size_t file, Message message) const {
  if (files_[file].name.empty()) return message;
  return Message("import.inFile").with("file", files_[file].name).with("reason", std::move(message));
}

void ImportJob::commit() {
  writing_ = true;
  ask("commitStagedGames", {}, [this](const Json& answer) {
    if (!answer["error"].isNull()) return fail(GameDatabase::explainFailure(answer["error"]));
    report_.cancelled = false;
    report_.added = answer["value"]["added"].integer(0, report_.games).value_or(0);
    if (backup_) {
      report_.restored = true;
      for (Message& fault : backup_->restoreRest(context_, parts_)) report_.addFault(std::move(fault));
    }
    end();
  });
}

void ImportJob::fail(Message reason) {
  report_.failure = std::move(reason);
  end();
}

void ImportJob::end() {
  context_.mailbox.send("dropStagedGames");
  const auto onEnd = std::move(onEnd_);
  onEnd(std::move(report_));
}

void ImportJob::ask(std::string_view type, std::vector<Json::Field> fields, Mailbox::Handler onAnswer) {
  context_.mailbox.ask(type, std::move(fields),
                       [alive = std::weak_ptr(alive_), onAnswer = std::move(onAnswer)](const Json& answer) {
                         if (!alive.expired()) onAnswer(answer);
                       });
}

}  // namespace reversi
