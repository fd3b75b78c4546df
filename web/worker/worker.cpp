#include <emscripten.h>

#include <atomic>
#include <cstdint>

#include "coach/explain/explainer.hpp"
#include "engine/engine.hpp"

namespace {

/// The first call makes it.
reversi::Engine& engine(int threads = 1) {
  static reversi::Engine instance({.threads = threads});
  return instance;
}

std::atomic<bool> stopFlag = false;
static_assert(sizeof stopFlag == 1);

// NOLINTBEGIN(readability-identifier-naming): these names are the module's interface to JavaScript.
EM_JS_DEPS(worker, "$UTF8ToString")
EM_JS(void, post_reply, (const char* json, bool done), { Module["onReply"](UTF8ToString(json), Boolean(done)); })

void post(const reversi::Reply& reply) { post_reply(encode(reply).c_str(), reply.done); }

reversi::Reply experiment(const reversi::Request& request) { return engine().search(request, {.stop = &stopFlag}); }

}  // namespace

/// Sets the number of threads, if it comes before any other call. The module without threads has one whatever it says.
extern "C" void engine_start(int threads) { engine(threads); }

/// The address of a byte. While it is 1, a search ends at once with its best so far, and the table is kept.
extern "C" std::atomic<bool>* engine_stop_flag() { return &stopFlag; }

/// Returns an empty string, or why the file is refused. Only one size's weights are kept.
extern "C" const char* engine_load_weights(int size, const std::uint8_t* bytes, int length) {
  static std::string refusal;
  const auto loaded =
      engine().loadWeights(size, {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(length)});
  refusal = loaded ? "" : loaded.error();
  return refusal.c_str();
}

/// Blocks, and calls Module.onReply(json, done) after each iteration and at the end.
extern "C" void engine_search(const char* requestJson) {
  const auto request = reversi::decodeRequest(requestJson);
  if (!request) {
    post({.done = true, .error = "the request is malformed"});
  } else if (request->task == reversi::Task::Explain) {
    post(reversi::coach::answerReasonRequest(*request, experiment));
  } else {
    engine().search(*request, {.onReply = post, .stop = &stopFlag});
  }
}
// NOLINTEND(readability-identifier-naming)
