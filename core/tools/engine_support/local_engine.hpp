#pragma once

#include "engine/engine.hpp"

namespace reversi {

/// An Engine for commands and tests, which reads each size's weights from disk when a request first needs them.
class LocalEngine {
 public:
  explicit LocalEngine(EngineOptions options = {}) : engine_(options) {}

  /// As Engine::search, but it throws CommandError when the weights cannot be loaded or the request is refused.
  Reply search(const Request& request, const Engine::Listener& listener = {});

  /// The move of a level. Only Max heeds the limits.
  Square play(const Position& position, Level level, const Limits& limits, std::uint64_t seed);

 private:
  Engine engine_;
};

}  // namespace reversi
