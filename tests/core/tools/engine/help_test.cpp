#include "support/support.hpp"

using namespace reversi;

TEST_CASE("--help lists a player's commands first, and those that make the project's assets last") {
  const std::string help = runReversi({"--help"}).out;
  std::size_t place = 0;
  for (const std::string words :
       {"Playing and studying", "solve ", "Measuring", "bench ", "Making the project's", "book "}) {
    CAPTURE(words);
    place = help.find(words, place);
    REQUIRE(place != std::string::npos);
  }
}
