#include "app/games/backup.hpp"

#include "notation/decoding.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr std::string_view kBackupFormat = "reversi-backup";
constexpr int kBackupVersion = 1;

}  // namespace

Json backupHeader(const Settings& settings, const std::vector<Library::BackupPart>& parts) {
  std::vector<Json::Field> saved;
  saved.reserve(parts.size());
  for (const auto& part : parts) saved.emplace_back(part.name, part.save());
  return Json::object({{"format", kBackupFormat},
                       {"version", kBackupVersion},
                       {"settings", settings.toJson()},
                       {"parts", Json::object(saved)}});
}

bool looksLikeBackup(std::string_view bytes) {
  constexpr std::size_t kBeginning = 256;
  const std::string text = decodeText(bytes.substr(0, kBeginning)).value_or("");
  return trim(text).starts_with('{') && text.contains(kBackupFormat);
}

std::expected<BackupReader, Message> BackupReader::open(std::string_view bytes) {
  BackupReader reader;
  reader.text_ = decodeText(bytes).value_or("");
  reader.header_ = Json::parse(reader.takeFilledLine());
  const auto version = reader.header_["version"].integer();
  if (version > kBackupVersion) return std::unexpected(Message("backup.newer"));
  if (version != kBackupVersion || reader.header_["format"].string() != kBackupFormat) {
    return std::unexpected(Message("backup.damaged"));
  }
  return reader;
}

std::optional<BackupReader::Line> BackupReader::next() {
  const std::string_view line = takeFilledLine();
  if (line.empty()) {
    const auto promised = header_["games"].integer().value_or(0);
    if (std::exchange(ended_, true) || games_ >= promised) return std::nullopt;
    return std::unexpected(Message("backup.cutOff").with("found", games_).with("total", promised));
  }
  ++games_;
  FoundGame game = StoredGame::read(line);
  if (game) return std::move(*game);
  const Message reason(game.error() == Unread::Newer ? "games.newer" : "games.damaged");
  return std::unexpected(Message("record.badGame").with("game", games_).with("reason", reason));
}

std::vector<Message> BackupReader::restoreRest(Context& context, const std::vector<Library::BackupPart>& parts) const {
  std::vector<Message> faults;
  const auto settings = Settings::fromJson(header_["settings"]);
  if (settings && header_["settings"]["version"].integer(1, Settings::kVersion)) {
    context.changeSettings([&](Settings& current) { current = *settings; });
  } else {
    faults.emplace_back("backup.badSettings");
  }
  for (const auto& part : parts) {
    const Json saved = header_["parts"][part.name];
    if (!saved.isNull() && !part.merge(saved)) faults.push_back(Message("backup.badPart").with("name", part.name));
  }
  return faults;
}

std::string_view BackupReader::takeFilledLine() {
  std::string_view rest = std::string_view(text_).substr(offset_);
  std::string_view line;
  while (line.empty() && !rest.empty()) line = trim(takeLine(rest));
  offset_ = text_.size() - rest.size();
  return line;
}

}  // namespace reversi
