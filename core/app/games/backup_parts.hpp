#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/context.hpp"

namespace reversi {

/// Something that a backup carries beside the games and the settings.
struct BackupPart {
  std::string name;
  std::function<Json()> save;
  /// Merges the backup's copy in. False, with nothing changed, when it cannot be read.
  std::function<bool(const Json&)> merge;
};

/// The settings and the parts, for a backup's header.
std::vector<Json::Field> saveBackupParts(const Context& context, const std::vector<BackupPart>& parts);
/// Returns what could not be read.
std::vector<Message> restoreBackupParts(Context& context, const std::vector<BackupPart>& parts, const Json& header);

}  // namespace reversi
