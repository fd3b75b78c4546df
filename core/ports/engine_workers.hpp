#pragma once

#include "protocol/search.hpp"

namespace reversi {

/// The workers that run the engine. Their replies and failures come back to `Engines`, by the request's id.
class EngineWorkers {
 public:
  virtual ~EngineWorkers() = default;
  virtual void start(int worker, const Request& request) = 0;
  virtual void stop(int worker) = 0;
  /// Has the engine fetched and started before it is needed.
  virtual void warmUp(const Request& likelyRequest) = 0;
};

}  // namespace reversi
