#include "tools/engine_support/local_engine.hpp"

#include "book/book_play.hpp"
#include "tools/engine_support/files.hpp"

namespace reversi {

Reply LocalEngine::search(Request request, const SearchWatch& watch) {
  request.parallel |= parallel_;
  if (!engine_.isReadyFor(request)) {
    const Rules rules = request.position.rules();
    const auto path = weightsFolder() / weightsFileName(rules);
    const auto loaded = engine_.loadWeights(rules.size(), readFile(path));
    if (!loaded) throw CommandError("cannot use " + path.string() + ": " + loaded.error());
  }
  Reply reply = engine_.search(request, watch);
  if (!reply.error.empty()) throw CommandError(reply.error);
  return reply;
}

Reply LocalEngine::searchAnyPosition(Request request, const SearchWatch& watch) {
  const Position position = request.position;
  if (position.isOver()) {
    return {.done = true, .lines = {{.score = {position.margin(position.toMove()) * Score::kPerDisc, true}}}};
  }
  if (!position.mustPass()) return search(request, watch);

  const auto turned = [](Reply reply) {
    for (Line& line : reply.lines) line.score = -line.score;
    return reply;
  };
  SearchWatch turning = watch;
  if (watch.onReply) turning.onReply = [&](const Reply& reply) { watch.onReply(turned(reply)); };
  if (watch.onProgress) {
    turning.onProgress = [&](Progress progress) {
      progress.centidiscs = -progress.centidiscs;
      watch.onProgress(progress);
    };
  }
  request.position = position.afterPass();
  return turned(search(request, turning));
}

Square LocalEngine::play(const Position& position, Level level, const Limits& limits, std::uint64_t seed) {
  const bool mustSearch = level == Level::max() && (limits.depth || limits.nodes);
  if (usesBook && consultsBook(level, position) && !mustSearch) {
    Random random(seed);
    if (const auto move = bookMove(book(), level, position, random)) return *move;
  }
  const Request request{.task = Task::Play,
                        .position = position,
                        .level = level,
                        .limits = limits,
                        .seed = static_cast<std::uint32_t>(seed)};
  return search(request).lines.front().moves.front();
}

const OpeningBook& LocalEngine::book() {
  if (book_) return *book_;
  const auto path = weightsFolder() / OpeningBook::kFileName;
  book_ = std::filesystem::exists(path) ? OpeningBook::decode(readFile(path)) : OpeningBook();
  if (!book_) throw CommandError("cannot use " + path.string() + ": it is damaged, or of another format");
  return *book_;
}

void declareThreads(Options& options, EngineOptions& engine) {
  options.number("--threads", "Threads to search with (default 1)", engine.threads, 1, 64);
}

}  // namespace reversi
