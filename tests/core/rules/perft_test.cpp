#include "rules/perft.hpp"

#include <fstream>

#include "support/support.hpp"
#include "text/strings.hpp"

using namespace reversi;

TEST_CASE("perft gives the reference counts on every size") {
  std::ifstream table(sourcePath("tests/core/rules/perft.tsv"));
  int rows = 0;
  for (std::string line; std::getline(table, line);) {
    if (line.starts_with('#')) continue;
    const auto fields = split(line, '\t');
    const std::uint64_t leaves = std::stoull(std::string(fields[2]));
    ++rows;
#ifndef NDEBUG
    if (leaves > 5'000'000) continue;  // Minutes without optimisation; the release build counts them.
#endif
    CAPTURE(line);
    CHECK(perft(positionOf(fields[3]), parseInt(fields[1]).value()) == leaves);
  }
  CHECK(rows == 36);
}
