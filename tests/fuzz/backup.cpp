#include "fuzz.hpp"
#include "store/backup_reader.hpp"
#include "store/stored_format.hpp"

using namespace reversi;

FUZZ(bytes) {
  static_cast<void>(looksLikeBackup(bytes));
  BackupReader reader;
  const std::size_t half = bytes.size() / 2;
  for (const bool isLast : {false, true}) {
    reader.add(isLast ? bytes.substr(half) : bytes.substr(0, half), isLast);
    while (const auto line = reader.next()) {
      require(!*line || readStoredGame(writeStoredGame(**line)).has_value(), "a restored game can be read again");
    }
  }
  require(reader.refusal() || reader.bytesWaiting() == 0, "the whole file is read");
}
