#pragma once

#include "platform/shell.hpp"
#include "ports/engine_workers.hpp"

namespace reversi {

/// Web Workers, through shell/engine/workers.js.
class ShellWorkers : public EngineWorkers {
 public:
  explicit ShellWorkers(Shell& shell) : shell_(shell) {}

  void start(int worker, const Request& request) override;
  void stop(int worker) override;
  void warmUp(const Request& likelyRequest) override;

 private:
  Shell& shell_;
};

}  // namespace reversi
