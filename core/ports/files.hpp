#pragma once

#include <cstdint>
#include <string>

#include "ports/answer.hpp"
#include "ports/ticket.hpp"

namespace reversi {

/// A file that the player has picked or dropped.
struct OfferedFile {
  int handle = 0;
  std::string name;
  std::int64_t size = 0;
};

/// Files coming in and going out.
class Files {
 public:
  virtual ~Files() = default;
  virtual Ticket read(int handle, std::int64_t offset, int length, Answer<std::string> bytes) = 0;
  /// A file of the site, such as "lessons.json".
  virtual Ticket loadAsset(const std::string& name, Answer<std::string> bytes) = 0;

  /// A download is put together piece by piece. The player gets nothing until it is finished.
  virtual void beginDownload(const std::string& name) = 0;
  virtual void addToDownload(const std::string& name, const std::string& text) = 0;
  virtual void finishDownload(const std::string& name) = 0;

  void download(const std::string& name, const std::string& text) {
    beginDownload(name);
    addToDownload(name, text);
    finishDownload(name);
  }
};

}  // namespace reversi
