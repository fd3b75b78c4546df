#include <emscripten.h>

#include <cstdint>

#include "engine/engine.hpp"

namespace {

reversi::Engine& engine() {
  static reversi::Engine instance;
  return instance;
}

// NOLINTBEGIN(readability-identifier-naming): these names are the module's interface to JavaScript.
EM_JS_DEPS(worker, "$UTF8ToString")
EM_JS(void, post_reply, (const char* json, bool done), { Module["onReply"](UTF8ToString(json), Boolean(done)); })

void post(const reversi::Reply& reply) { post_reply(encode(reply).c_str(), reply.done); }

}  // namespace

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
  if (const auto request = reversi::decodeRequest(requestJson)) {
    engine().search(*request, post);
  } else {
    post({.done = true, .error = "the request is malformed"});
  }
}
// NOLINTEND(readability-identifier-naming)
