#include "store/backup_reader.hpp"

#include <algorithm>
#include <utility>

#include "notation/decoding.hpp"
#include "store/repository.hpp"
#include "store/stored_format.hpp"
#include "text/strings.hpp"

namespace reversi {

bool looksLikeBackup(std::string_view bytes) {
  constexpr std::size_t kBeginning = 256;
  const std::string text = decodeText(bytes.substr(0, kBeginning)).value_or("");
  return trim(text).starts_with('{') && text.contains(kBackupFormat);
}

void BackupReader::add(std::string_view bytes, bool isLast) {
  bytes_.erase(0, offset_).append(bytes);
  offset_ = 0;
  whole_ = isLast;
}

std::optional<BackupReader::Line> BackupReader::next() {
  while (!refusal_) {
    const std::string line = takeFilledLine();
    if (line.empty()) return checkCount();
    const Json json = Json::parse(line);
    if (header_.isNull()) {
      readHeader(json);
    } else if (json["games"].integer()) {
      promised_ = json;
    } else if (!json["collection"].isNull()) {
      ++rowCount_;
      rows_.push_back(line);
    } else {
      ++games_;
      FoundGame game = readStoredGame(line);
      if (game) return std::move(*game);
      return std::unexpected(Message("record.badGame").with("game", games_).with("reason", explain(game.error())));
    }
  }
  return std::nullopt;
}

std::string BackupReader::takeFilledLine() {
  while (offset_ < bytes_.size()) {
    const std::size_t end = bytes_.find_first_of("\r\n", offset_);
    if (end == std::string::npos && !whole_) break;
    const std::string line = cleanText(std::string_view(bytes_).substr(offset_, end - offset_));
    offset_ = std::min(end, bytes_.size() - 1) + 1;
    if (!trim(line).empty()) return std::string(trim(line));
  }
  return "";
}

void BackupReader::readHeader(const Json& header) {
  header_ = header;
  // Version 1 counted its games here, and had no last line.
  if (!header_["games"].isNull()) promised_ = header_;
  if (header_["version"].integer() > kBackupVersion) {
    refusal_ = Message("backup.newer");
  } else if (!header_["version"].integer(1, kBackupVersion) || header_["format"].string() != kBackupFormat) {
    refusal_ = Message("backup.damaged");
  }
}

std::optional<BackupReader::Line> BackupReader::checkCount() {
  if (!whole_ || counted_) return std::nullopt;
  counted_ = true;
  const auto games = promised_["games"].integer();
  if (!games) return std::unexpected(Message("backup.noEnd").with("count", games_));
  if (games_ < *games) return std::unexpected(Message("backup.cutOff").with("found", games_).with("total", *games));
  const std::int64_t missingRows = promised_["rows"].integer().value_or(0) - rowCount_;
  if (missingRows > 0) return std::unexpected(Message("backup.rowsMissing").with("count", missingRows));
  return std::nullopt;
}

}  // namespace reversi
