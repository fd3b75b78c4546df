#include "tools/engine_support/local_engine.hpp"

#include "tools/cli/command.hpp"
#include "tools/engine_support/files.hpp"

namespace reversi {

Reply LocalEngine::search(const Request& request, const Engine::Listener& listener) {
  if (!engine_.isReadyFor(request)) {
    const int size = request.position.size();
    const auto path = weightsFolder() / weightsFileName(size);
    const auto loaded = engine_.loadWeights(size, readFile(path));
    if (!loaded) throw CommandError("cannot use " + path.string() + ": " + loaded.error());
  }
  Reply reply = engine_.search(request, listener);
  if (!reply.error.empty()) throw CommandError(reply.error);
  return reply;
}

Square LocalEngine::play(const Position& position, Level level, const Limits& limits, std::uint64_t seed) {
  const Request request{.task = Task::Play,
                        .position = position,
                        .level = level,
                        .limits = limits,
                        .seed = static_cast<std::uint32_t>(seed)};
  return search(request).lines.front().moves.front();
}

}  // namespace reversi
