#include "records.hpp"

// The same bytes serve as the games and as both name files.
FUZZ(bytes) {
  const auto file = [&](char games, char names, std::size_t length) {
    const char size = bytes.size() % 2 == 0 ? 8 : 10;
    std::string content{20, 25, 1, 1, games, 0, 0, 0, names, 0, 1, 7, size, 0, 22, 0};
    content += bytes;
    content.resize(16 + length);
    return content;
  };
  reversi::checkImport({file(0, 2, 40), file(2, 0, bytes.size()), file(0, 2, 52)});
}
