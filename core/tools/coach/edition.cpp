#include "tools/coach/edition.hpp"

#include <algorithm>
#include <iterator>

#include "tools/coach/collector.hpp"

namespace reversi::coach {
namespace {

constexpr std::size_t kProblemsInPart = 100;

std::vector<std::vector<Problem>> inParts(const std::vector<Problem>& problems, std::size_t each) {
  std::vector<std::vector<Problem>> parts((problems.size() + each - 1) / each);
  for (std::size_t i = 0; i < problems.size(); ++i) parts[i / each].push_back(problems[i]);
  return parts;
}

}  // namespace

Edition Edition::read(const std::filesystem::path& assets) {
  Edition edition;
  const auto parts = std::ssize(readAssetFile(assets / kIndexFile, readIndex));
  for (int part = 0; part < parts; ++part) {
    std::ranges::move(readAssetFile(assets / ratedFile(part), readProblems), std::back_inserter(edition.rated));
  }
  for (int file = 0; file < kDailyFiles; ++file) {
    std::ranges::move(readAssetFile(assets / dailyFile(file), readProblems), std::back_inserter(edition.daily));
  }
  return edition;
}

void Edition::write(const std::filesystem::path& assets) const {
  std::filesystem::create_directories((assets / kIndexFile).parent_path());
  int file = 0;
  for (const auto& days : inParts(daily, daily.size() / kDailyFiles)) {
    writeFile(assets / dailyFile(file++), writeProblems(days));
  }
  std::vector<Problem> byRating = rated;
  std::ranges::stable_sort(byRating, {}, &Problem::rating);
  std::vector<Part> index;
  for (const auto& part : inParts(byRating, kProblemsInPart)) {
    writeFile(assets / ratedFile(static_cast<int>(index.size())), writeProblems(part));
    index.push_back(describePart(part));
  }
  writeFile(assets / kIndexFile, writeIndex(index));
}

}  // namespace reversi::coach
