#include "app/games/backup.hpp"

#include "fuzz.hpp"

using namespace reversi;

FUZZ(bytes) {
  static_cast<void>(looksLikeBackup(bytes));
  auto reader = BackupReader::open(bytes);
  if (!reader) return;
  while (const auto line = reader->next()) {
    require(!*line || StoredGame::read((*line)->write()).has_value(), "a restored game can be read again");
  }
  require(reader->progress() == 1, "the whole file is read");
}
