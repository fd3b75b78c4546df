#include "app/games/import_box.hpp"

#include <limits>

#include "notation/decoding.hpp"

namespace reversi {

ImportBox::ImportBox(Context& context, GameDatabase& database, const std::vector<Library::BackupPart>& parts,
                     std::function<void(KeptGame)> show)
    : context_(context), database_(database), parts_(parts), show_(std::move(show)) {
  context.mailbox.on("textOffered", [this](const Json& event) {
    if (!admit()) return;
    text = event["text"].string().value_or("");
    importText();
  });
  context.mailbox.on("filesOffered", [this](const Json& event) {
    if (!admit()) return;
    std::vector<ImportFile> files;
    for (const Json& file : event["files"].items()) {
      constexpr int kHuge = std::numeric_limits<int>::max();
      files.push_back({.name = cleanLine(file["name"].string().value_or("")),
                       .size = static_cast<std::size_t>(file["size"].integer(0, kHuge).value_or(kHuge))});
    }
    context_.mailbox.send("takeFiles");
    start(std::move(files));
  });
  context.mailbox.on("gamesWritten", [this](const Json& event) {
    if (job_) job_->showWritten(event["share"].number().value_or(0));
  });
}

std::optional<double> ImportBox::progress() const { return job_ ? std::optional(job_->progress()) : std::nullopt; }

void ImportBox::open() {
  if (!std::exchange(open_, true)) report_.reset();
  context_.showTab(Tab::Games);
}

void ImportBox::close() {
  cancel();
  open_ = false;
  size.reset();
}

void ImportBox::importText() {
  if (!job_) start({{.size = text.size(), .bytes = text}});
}

void ImportBox::cancel() {
  if (job_) job_->cancel();
}

void ImportBox::dismissReport() {
  if (!open_) report_.reset();
}

void ImportBox::takeLegalPart(int fault) {
  keepAndShow(*report_->faults[fault].legalPart);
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

void ImportBox::start(std::vector<ImportFile> files) {
  report_.reset();
  job_ = std::make_unique<ImportJob>(context_, parts_, std::move(files), size,
                                     [this](ImportReport report) { finish(std::move(report)); });
}

void ImportBox::finish(ImportReport report) {
  job_.reset();
  report_ = std::move(report);
  if (report_->cancelled) return;
  if (report_->added > 0) database_.protect();
  if (report_->faultCount > 0) return;
  // A single game can be looked at even when there is no room to keep it.
  if (report_->onlyGame) {
    keepAndShow(*report_->onlyGame);
  } else if (report_->failure) {
    return;
  }
  close();
  text.clear();
}

void ImportBox::keepAndShow(const StoredGame& game) {
  database_.visit(game.kept.id, [this, game](FoundGame stored) {
    show_(stored ? stored->kept : game.kept);
    return !stored && stored.error() == Unread::Absent ? std::optional(game) : std::nullopt;
  });
}

}  // namespace reversi
