#include "support/support.hpp"
#include "text/strings.hpp"

using namespace reversi;

TEST_CASE("bench ends with a node count that repeats") {
  const auto count = [] {
    const auto run = runReversi({"bench", "--size", "6", "--depth", "4", "--empties", "10"});
    return parseInt(split(trim(run.out), '\n').back()).value_or(0);
  };
  CHECK(count() > 100);
  CHECK(count() == count());
}
