#include "app/games/backup_parts.hpp"

namespace reversi {

std::vector<Json::Field> saveBackupParts(const Context& context, const std::vector<BackupPart>& parts) {
  std::vector<Json::Field> saved;
  saved.reserve(parts.size());
  for (const BackupPart& part : parts) saved.emplace_back(part.name, part.save());
  return {{"settings", context.settings().toJson()}, {"parts", Json::object(saved)}};
}

std::vector<Message> restoreBackupParts(Context& context, const std::vector<BackupPart>& parts, const Json& header) {
  std::vector<Message> faults;
  const auto settings = Settings::fromJson(header["settings"]);
  if (settings && header["settings"]["version"].integer(1, Settings::kVersion)) {
    context.changeSettings([&](Settings& current) { current = *settings; });
  } else {
    faults.emplace_back("backup.badSettings");
  }
  for (const BackupPart& part : parts) {
    const Json saved = header["parts"][part.name];
    if (!saved.isNull() && !part.merge(saved)) faults.push_back(Message("backup.badPart").with("name", part.name));
  }
  return faults;
}

}  // namespace reversi
