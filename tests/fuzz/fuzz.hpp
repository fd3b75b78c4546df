#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

/// Defines a file's libFuzzer entry point: `FUZZ(bytes) { ... }`, where `bytes` is a std::string_view.
#define FUZZ(parameter) FUZZ_NAMED(LLVMFuzzerTestOneInput, parameter)
// Where the files are compiled as one, the entry point's name is a macro, which this step expands.
#define FUZZ_NAMED(entry, parameter) FUZZ_DEFINE(entry, parameter)
#define FUZZ_DEFINE(entry, parameter)                                \
  static void entry##Body(std::string_view);                         \
  extern "C" int entry(const std::uint8_t* data, std::size_t size) { \
    entry##Body({reinterpret_cast<const char*>(data), size});        \
    return 0;                                                        \
  }                                                                  \
  static void entry##Body(std::string_view parameter) /* NOLINT(bugprone-macro-parentheses) */

namespace reversi {

/// Ends the run as a finding.
inline void require(bool holds, std::string_view what) {
  if (holds) return;
  std::fprintf(stderr, "Does not hold: %.*s\n", static_cast<int>(what.size()), what.data());
  std::abort();
}

}  // namespace reversi
