#include <iostream>

#include "tools/cli/command.hpp"

int main(int argc, char** argv) {
  reversi::Console console{std::cin, std::cout, std::cerr};
  const int status = reversi::runProgram({argv + 1, argv + argc}, console);
  // Under Node no exit handlers run, so nothing else would flush it.
  std::cout.flush();
  return status;
}
