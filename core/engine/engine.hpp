#pragma once

#include <atomic>
#include <expected>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/progress.hpp"
#include "protocol/search.hpp"

namespace reversi {

struct EngineOptions {
  /// The most that the transposition table may take.
  std::size_t tableBytes = std::size_t{16} << 20;
  /// Evaluate by square values and mobility even where weights are called for: a yardstick for the weights.
  bool untrained = false;
  /// For the requests that may use several.
  int threads = 1;
};

/// The caller's hold on a search while it runs. Each part may be left out.
struct SearchWatch {
  /// Hears every reply, the last too.
  std::function<void(const Reply&)> onReply;
  std::function<void(const Progress&)> onProgress;
  /// Any thread may set this. The search then ends as at a limit, with its best so far, and the table is kept.
  const std::atomic<bool>* stop = nullptr;
};

/// Answers requests under any rules. It holds the weights of one size or variant at a time.
///
/// Unless it `isParallel`, the answer depends on the request alone, and is the same on every platform.
class Engine {
 public:
  explicit Engine(EngineOptions options = {});
  Engine(Engine&&) noexcept;
  Engine& operator=(Engine&&) noexcept;
  ~Engine();

  /// Takes the bytes of a file in assets/weights, which names its own variant. When it refuses them it says why, and
  /// keeps what it had.
  std::expected<void, std::string> loadWeights(int size, std::string_view bytes);
  /// Whether it has the weights, if any, that the request needs.
  bool isReadyFor(const Request& request) const;

  /// Blocks, and returns the last reply.
  Reply search(const Request& request, const SearchWatch& watch = {});

 private:
  class State;

  std::unique_ptr<State> state_;
};

}  // namespace reversi
