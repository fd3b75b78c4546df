#pragma once

#include <unistd.h>

#include <filesystem>
#include <string>

namespace reversi {

/// A temporary folder, removed with all that it holds.
class Folder {
 public:
  Folder() { std::filesystem::create_directories(path_); }
  ~Folder() { std::filesystem::remove_all(path_); }
  std::string operator/(const char* name) const { return path_ / name; }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() / ("reversi-test-" + std::to_string(getpid()));
};

}  // namespace reversi
