#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "store/stored_game.hpp"
#include "text/message.hpp"

// A backup is a header on one line, a row of the profile or a stored game on each further line, and a last line that
// counts them.
namespace reversi {

inline constexpr std::string_view kBackupFormat = "reversi-backup";
inline constexpr int kBackupVersion = 3;

/// Needs only the beginning of the file.
bool looksLikeBackup(std::string_view bytes);

/// Takes a backup of any version piece by piece, so that its size does not matter.
class BackupReader {
 public:
  using Line = std::expected<StoredGame, Message>;

  void add(std::string_view bytes, bool isLast);
  /// The next game. None when the bytes so far are used up. A file that is cut short ends in a fault.
  std::optional<Line> next();
  /// The rows that `next` has passed since this was last called, as their lines.
  std::vector<std::string> takeRows() { return std::exchange(rows_, {}); }

  /// Null until the first line has been read.
  const Json& header() const { return header_; }
  /// Why nothing of this backup can be restored.
  const std::optional<Message>& refusal() const { return refusal_; }
  std::size_t bytesWaiting() const { return bytes_.size() - offset_; }

 private:
  std::string takeFilledLine();
  void readHeader(const Json& header);
  std::optional<Line> checkCount();

  std::string bytes_;
  std::size_t offset_ = 0;
  bool whole_ = false;
  Json header_;
  std::optional<Message> refusal_;
  /// The line that has the counts.
  Json promised_;
  int games_ = 0;
  int rowCount_ = 0;
  std::vector<std::string> rows_;
  bool counted_ = false;
};

}  // namespace reversi
