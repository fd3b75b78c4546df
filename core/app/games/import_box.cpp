#include "app/games/import_box.hpp"

#include "archive/wire.hpp"
#include "notation/decoding.hpp"
#include "notation/sgf.hpp"

namespace reversi {

void ImportBox::open() {
  if (!open_) report_.reset();
  open_ = true;
  context_.showTab(Tab::Games);
}

void ImportBox::openForLines(TakeLines take) {
  if (admit()) takeLines_ = std::move(take);
}

void ImportBox::close() {
  cancel();
  takeLines_ = nullptr;
  open_ = false;
  showsSheet_ = false;
  question_.reset();
  size.reset();
}

void ImportBox::offerText(std::string offered) {
  if (!admit()) return;
  text = std::move(offered);
  importText();
}

void ImportBox::offerFiles(const std::vector<OfferedFile>& files) {
  if (!admit()) return;
  ImportRequest request{.size = size};
  for (const OfferedFile& file : files) request.files.push_back({{file.handle, cleanLine(file.name), file.size}});
  start(std::move(request));
}

void ImportBox::importText() {
  if (!progress_) start({{{{.size = std::ssize(text)}, text}}, size});
}

void ImportBox::cancel() {
  if (progress_) context_.archive.tell("cancelImport");
}

void ImportBox::dismissReport() {
  if (!open_) report_.reset();
}

void ImportBox::answer() {
  if (!question_) return;
  asking_.encodings[question_->readings.front().encoding] = question_->readings[chosenReading].encoding;
  start(std::move(asking_));
}

void ImportBox::openSheet() {
  if (size && size != sheet.sheet().size()) sheet.startAgain(*size);
  showsSheet_ = true;
}

void ImportBox::openOnSheet(int fault) {
  sheet = SheetForm(*report_->faults[fault].sheet);
  if (const auto& stored = report_->faults[fault].legalPart) {
    const Game legal = stored->gameAt(*stored->heads().front());
    sheet.names = legal.names;
    sheet.date = legal.date;
    sheet.event = legal.event;
  }
  showsSheet_ = true;
}

void ImportBox::importSheet() {
  const auto game = sheet.game();
  if (!game || progress_) return;
  const std::string record = writeSgf(*game);
  start({{{{.size = std::ssize(record)}, record}}});
  importsSheet_ = true;
}

void ImportBox::takeLegalPart(int fault) { takeInsteadOfFault(*report_->faults[fault].legalPart); }

void ImportBox::takeMended(int fault, int way) { takeInsteadOfFault(report_->faults[fault].mended[way].game); }

void ImportBox::takeInsteadOfFault(const StoredGame& game) {
  showing_ = context_.games.admit(game, show_);
  onGames_();
  if (report_->faultCount > 1) return;
  close();
  text.clear();
  report_.reset();
}

bool ImportBox::admit() {
  open();
  if (progress_) context_.notices.inform(Message("import.busy"));
  return !progress_;
}

void ImportBox::start(ImportRequest request) {
  report_.reset();
  question_.reset();
  showsSheet_ = false;
  importsSheet_ = false;
  context_.notices.withdraw("import.leftDeleted");
  progress_ = 0;
  request.onlyLines = takesLines();
  std::vector<int> handles;
  for (const ImportFile& file : request.files) {
    if (std::ssize(file.bytes) < file.file.size) handles.push_back(file.file.handle);
  }
  const Json body = Json::object({{"request", wire::write(request)}, {"emptiesBin", deletions_.startsAfresh()}});
  const auto onReply = [this, request = std::move(request)](const auto& reply) { receive(reply, request); };
  importing_ = context_.archive.ask("import", body, onReply, handles);
}

void ImportBox::receive(const std::expected<Json, Message>& reply, const ImportRequest& request) {
  if (!reply) return finish({.failure = reply.error(), .interrupted = progress_ > 0}, request);
  if (const auto percent = (*reply)["percent"].number()) {
    progress_ = *percent / 100;
    return;
  }
  ImportReport report = wire::readImportReport((*reply)["report"]);
  if (report.tally.deleted > 0) deletions_.announce(wire::integerIn((*reply)["inBin"]));
  finish(std::move(report), request);
}

void ImportBox::finishLines(ImportReport report) {
  if (!takesLines() || report.cancelled) return;
  if (report.failure || report.faultCount > 0) {
    report_ = std::move(report);
    return;
  }
  const TakeLines take = takeLines_;
  close();
  text.clear();
  take(report.lines);
}

void ImportBox::finish(ImportReport report, ImportRequest request) {
  importing_ = {};
  progress_.reset();
  if (report.question) {
    if (open_) question_ = std::move(report.question);
    asking_ = std::move(request);
    chosenReading = 0;
    return;
  }
  if (request.onlyLines) return finishLines(std::move(report));
  report_ = std::move(report);
  const ImportTally& tally = report_->tally;
  if (!report_->backupHeader.isNull()) {
    for (Message& fault : restoreBackupParts(context_, parts_, report_->backupHeader)) {
      report_->addFault({std::move(fault)});
    }
  }
  if (tally.added + tally.continued + tally.known > 0) onGames_();
  if (importsSheet_ && report_->onlyGame) sheet = SheetForm();
  if (tally.added > 0) context_.games.protect();
  if (tally.leftDeleted > 0) {
    request.undoesDeletions = true;
    const auto bringBack = [this, request] {
      if (admit()) start(request);
    };
    context_.notices.inform(Message("import.leftDeleted").with("count", tally.leftDeleted),
                            NoticeAction{Message("import.bringBack"), bringBack});
  }
  if (report_->cancelled || report_->faultCount > 0) return;
  // A single game can be looked at even when there is no room to keep it.
  if (report_->onlyGame) {
    showing_ = context_.games.admit(*report_->onlyGame, show_);
  } else if (report_->failure) {
    return;
  }
  close();
  text.clear();
}

}  // namespace reversi
