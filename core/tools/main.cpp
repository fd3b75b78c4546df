#include <iostream>

#include "tools/cli/command.hpp"

int main(int argc, char** argv) {
  reversi::Console console{std::cin, std::cout, std::cerr};
  return reversi::runProgram({argv + 1, argv + argc}, console);
}
