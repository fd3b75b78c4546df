#include "notation/record_reader.hpp"

#include "notation/decoding.hpp"
#include "notation/detection.hpp"
#include "notation/ggf.hpp"
#include "notation/limits.hpp"
#include "notation/pgn.hpp"
#include "notation/plain_text.hpp"
#include "notation/quest.hpp"
#include "notation/sgf.hpp"

namespace reversi {
namespace {

std::optional<ReadGame> takeTaggedGame(std::string_view& text, int size, bool afterGame) {
  const auto format = afterGame && startsWithPgnMoves(text) ? TaggedFormat::Pgn : seekTaggedGame(text);
  if (!format) return std::nullopt;
  if (format == TaggedFormat::Pgn) return takePgn(text, size);
  return format == TaggedFormat::Ggf ? takeGgf(text, size) : takeSgf(text, size);
}

bool hasTaggedGame(std::string_view text) { return seekTaggedGame(text).has_value(); }

}  // namespace

Message ImportedGame::describeFault() const {
  if (number == 0) return fault->reason;
  Message message = Message(fault->move == 0 ? "record.badGame" : "record.badMove").with("game", number);
  return std::move(message).with("move", fault->move).with("text", fault->text).with("reason", fault->reason);
}

RecordReader::RecordReader(std::vector<std::string> files, std::optional<int> size)
    : files_(std::move(files)), size_(size) {
  for (const std::string& bytes : files_) {
    totalBytes_ += static_cast<double>(bytes.size());
    const auto kind = wthorFileKind(bytes);
    if (kind == WthorFile::Players) {
      names_.players = bytes;
    } else if (kind == WthorFile::Tournaments) {
      names_.tournaments = bytes;
    } else {
      onlyNames_ = false;
    }
  }
}

/// Settles the file's layout. It returns the fault that refuses the file, or the game of a file that holds only one.
std::optional<ReadGame> RecordReader::open() {
  std::string& content = files_[file_];
  fileBytes_ = content.size();
  layout_ = Layout::Finished;
  if (content.size() > kMostFileBytes) {
    return ReadGame::failed(Message("record.tooLarge").with("limit", static_cast<int>(kMostFileBytes >> 20)));
  }
  if (const auto kind = wthorFileKind(content)) {
    if (kind == WthorFile::Unreadable) return ReadGame::failed(Message("record.wthorUnreadable"));
    if (onlyNames_) return ReadGame::failed(Message("record.onlyNames"));
    if (kind == WthorFile::Games) layout_ = Layout::Wthor;
    return std::nullopt;
  }
  auto decoded = decodeText(content);
  if (!decoded) return ReadGame::failed(Message("record.binary"));
  content = std::move(*decoded);
  if (auto game = readQuest(content, size_.value_or(kDefaultSize))) {
    games_ = 1;
    return game;
  }
  // Folding would change names and comments, so it comes after the formats that can do without it.
  std::string_view rows = content;
  if (hasTaggedGame(content)) {
    layout_ = Layout::Tagged;
  } else if (table_ = CsvTable::takeHeader(rows); table_) {
    layout_ = Layout::Table;
    offset_ = content.size() - rows.size();
  } else {
    content = foldToAscii(content);
    layout_ = hasTaggedGame(content) ? Layout::Tagged : Layout::Plain;
    if (layout_ == Layout::Plain) content = rejoinWrappedSquares(std::move(content));
  }
  return std::nullopt;
}

std::optional<ReadGame> RecordReader::takeGame() {
  const std::string_view content = files_[file_];
  if (layout_ == Layout::Wthor) {
    offset_ = wthorBytesRead(content, games_ + 1);
    return readWthorGame(content, games_, names_);
  }
  std::string_view rest = content.substr(offset_);
  std::optional<ReadGame> game;
  if (layout_ == Layout::Tagged) game = takeTaggedGame(rest, size_.value_or(kDefaultSize), games_ > 0);
  if (layout_ == Layout::Table) game = table_->takeGame(rest, size_);
  if (layout_ == Layout::Plain) game = takePlainGame(rest, size_);
  offset_ = content.size() - rest.size();
  return game;
}

std::optional<ImportedGame> RecordReader::next() {
  while (file_ < files_.size()) {
    std::optional<ReadGame> game = layout_ == Layout::Unopened ? open() : std::nullopt;
    if (layout_ != Layout::Finished) {
      game = takeGame();
      if (game) ++games_;
      if (!game) layout_ = Layout::Finished;
      if (games_ == 0) game = ReadGame::failed(Message("record.none"));
    }
    if (game) return ImportedGame{std::move(*game), static_cast<int>(file_), games_};
    std::string().swap(files_[file_++]);
    finishedBytes_ += static_cast<double>(std::exchange(fileBytes_, 0));
    layout_ = Layout::Unopened;
    offset_ = 0;
    games_ = 0;
  }
  return std::nullopt;
}

double RecordReader::progress() const {
  if (file_ == files_.size() || totalBytes_ == 0) return 1;
  const double share = offset_ == 0 ? 0 : static_cast<double>(offset_) / static_cast<double>(files_[file_].size());
  return (finishedBytes_ + share * static_cast<double>(fileBytes_)) / totalBytes_;
}

std::expected<Game, Message> readRecord(std::string_view bytes, std::optional<int> size) {
  // Every file gives a game or a fault.
  ImportedGame game = *RecordReader({std::string(bytes)}, size).next();
  if (game.fault) return std::unexpected(game.describeFault());
  return std::move(game.record);
}

}  // namespace reversi
