#pragma once

#include <vector>

#include "text/json.hpp"

namespace reversi {

/// The worker that runs core/archive. Its replies and its failure come back to `ArchiveClient`.
class ArchiveWorker {
 public:
  virtual ~ArchiveWorker() = default;
  /// Starts the worker if there is none. It may read the offered files with these handles.
  virtual void post(const Json& request, const std::vector<int>& files) = 0;
};

}  // namespace reversi
