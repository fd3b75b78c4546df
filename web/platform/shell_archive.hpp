#pragma once

#include "platform/shell.hpp"
#include "ports/archive_worker.hpp"

namespace reversi {

/// The archive's worker, through shell/archive.
class ShellArchive : public ArchiveWorker {
 public:
  explicit ShellArchive(Shell& shell) : shell_(shell) {}

  void post(const Json& request, const std::vector<int>& files) override {
    shell_.send("postToArchive", {{"request", request}, {"files", Json::array({files.begin(), files.end()})}});
  }

 private:
  Shell& shell_;
};

}  // namespace reversi
