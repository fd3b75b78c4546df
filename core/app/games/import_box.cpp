#include "app/games/import_box.hpp"

#include "notation/decoding.hpp"

namespace reversi {

std::optional<double> ImportBox::progress() const { return job_ ? std::optional(job_->progress()) : std::nullopt; }

void ImportBox::open() {
  if (!open_) report_.reset();
  open_ = true;
  context_.showTab(Tab::Games);
}

void ImportBox::close() {
  cancel();
  open_ = false;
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
  if (!job_) start({{{{.size = std::ssize(text)}, text}}, size});
}

void ImportBox::cancel() {
  if (job_) job_->cancel();
}

void ImportBox::dismissReport() {
  if (!open_) report_.reset();
}

void ImportBox::takeLegalPart(int fault) {
  showing_ = context_.games.admit(*report_->faults[fault].legalPart, show_);
  if (report_->faultCount > 1) return;
  close();
  text.clear();
  report_.reset();
}

bool ImportBox::admit() {
  open();
  if (job_) context_.notices.inform(Message("import.busy"));
  return !job_;
}

void ImportBox::start(ImportRequest request) {
  report_.reset();
  context_.notices.withdraw("import.leftDeleted");
  const auto onEnd = [this, request](ImportReport report) { finish(std::move(report), request); };
  job_ = std::make_unique<ImportJob>(context_.games, deletions_.freshBin(), context_.files, context_.clock,
                                     std::move(request), onEnd);
}

void ImportBox::finish(ImportReport report, ImportRequest request) {
  job_.reset();
  report_ = std::move(report);
  const ImportTally& tally = report_->tally;
  if (!report_->backupHeader.isNull()) {
    for (Message& fault : restoreBackupParts(context_, parts_, report_->backupHeader)) {
      report_->addFault({std::move(fault)});
    }
  }
  if (tally.added > 0) context_.games.protect();
  if (tally.deleted > 0) deletions_.announce();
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
