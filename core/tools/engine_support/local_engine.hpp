#pragma once

#include "book/opening_book.hpp"
#include "engine/engine.hpp"
#include "tools/cli/command.hpp"

namespace reversi {

/// An Engine for commands and tests, which reads each size's weights from disk when a request first needs them.
class LocalEngine {
 public:
  explicit LocalEngine(EngineOptions options = {}) : engine_(options), parallel_(options.threads > 1) {}

  /// As Engine::search, but it throws CommandError when the weights cannot be loaded or the request is refused.
  /// Given several threads, it makes every request `parallel`.
  Reply search(Request request, const SearchWatch& watch = {});

  /// The same for a position whose side to move may have no move. If it must pass, the lines are those that follow
  /// the pass, with their scores as it sees them. A finished game has one line, without moves.
  Reply searchAnyPosition(Request request, const SearchWatch& watch = {});

  /// The move of a level. Only Max heeds the limits, and with a limit of depth or nodes it leaves out the book.
  Square play(const Position& position, Level level, const Limits& limits, std::uint64_t seed);

  /// Whether `play` opens from the book, if one lies with the weights.
  bool usesBook = false;

 private:
  const OpeningBook& book();

  std::optional<OpeningBook> book_;
  Engine engine_;
  bool parallel_;
};

/// Declares --threads.
void declareThreads(Options& options, EngineOptions& engine);

}  // namespace reversi
