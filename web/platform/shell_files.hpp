#pragma once

#include "platform/shell.hpp"
#include "ports/files.hpp"

namespace reversi {

/// Files, through intake.js, assets.js and downloads.js in shell/.
class ShellFiles : public Files {
 public:
  explicit ShellFiles(Shell& shell) : shell_(shell) {}

  Ticket read(int handle, std::int64_t offset, int length, Answer<std::string> bytes) override;
  Ticket loadAsset(const std::string& name, Answer<std::string> bytes) override;
  void beginDownload(const std::string& name) override;
  void addToDownload(const std::string& name, const std::string& text) override;
  void finishDownload(const std::string& name) override;

 private:
  Shell& shell_;
};

}  // namespace reversi
