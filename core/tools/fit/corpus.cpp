#include "tools/fit/corpus.hpp"

#include <cstring>

#include "tools/cli/command.hpp"
#include "tools/engine_support/files.hpp"

namespace reversi {

int Corpus::parts() const {
  int count = 0;
  while (std::filesystem::exists(pathOf(count + 1))) ++count;
  return count;
}

std::vector<SelfPlayGame> Corpus::read(int part) const {
  const std::string file = readFile(pathOf(part), SIZE_MAX);
  std::vector<SelfPlayGame> games;
  for (std::string_view bytes = file; !bytes.empty();) {
    SelfPlayGame& game = games.emplace_back(static_cast<std::uint8_t>(bytes.front()));
    const std::size_t length = game.size() * sizeof(SelfPlayMove);
    if (game.empty() || bytes.size() <= length) throw CommandError(pathOf(part).string() + " is damaged");
    std::memcpy(game.data(), &bytes[1], length);
    bytes.remove_prefix(1 + length);
  }
  return games;
}

void Corpus::write(int part, const std::vector<SelfPlayGame>& games) const {
  std::string bytes;
  for (const SelfPlayGame& game : games) {
    bytes += static_cast<char>(game.size());
    bytes.append(reinterpret_cast<const char*>(game.data()), game.size() * sizeof(SelfPlayMove));
  }
  std::filesystem::create_directories(folder_);
  writeFile(pathOf(part), bytes);
}

Random Corpus::randomFor(int part, std::uint64_t seed) {
  constexpr std::uint64_t kPartStride = 1'000'003;
  return Random(Random(seed).next() + static_cast<std::uint64_t>(part) * kPartStride);
}

std::filesystem::path Corpus::pathOf(int part) const {
  return folder_ / (rules_.name() + '-' + std::to_string(part) + ".games");
}

}  // namespace reversi
