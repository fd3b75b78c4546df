#pragma once

#include <expected>
#include <string>
#include <vector>

#include "app/games/library.hpp"
#include "app/games/stored_game.hpp"

// A backup is a header on one line, and then one stored game on each line.
namespace reversi {

/// The shell adds the number of games, and their lines.
Json backupHeader(const Settings& settings, const std::vector<Library::BackupPart>& parts);

/// Needs only the beginning of the file.
bool looksLikeBackup(std::string_view bytes);

class BackupReader {
 public:
  using Line = std::expected<StoredGame, Message>;

  static std::expected<BackupReader, Message> open(std::string_view bytes);

  /// None at the end. A file that is cut short ends in a fault.
  std::optional<Line> next();
  double progress() const { return static_cast<double>(offset_) / static_cast<double>(text_.size()); }
  /// Takes over the settings and merges the parts. It returns what could not be read.
  std::vector<Message> restoreRest(Context& context, const std::vector<Library::BackupPart>& parts) const;

 private:
  std::string_view takeFilledLine();

  std::string text_;
  std::size_t offset_ = 0;
  Json header_;
  int games_ = 0;
  bool ended_ = false;
};

}  // namespace reversi
