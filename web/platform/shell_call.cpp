#include "platform/shell_call.hpp"

#include <emscripten.h>

#include <cstdlib>

// clang-format off
EM_JS(char*, callShellFunction, (const char* name, const char* parameters), {
  const result = Module["shell"][UTF8ToString(name)](...JSON.parse(UTF8ToString(parameters)));
  return stringToNewUTF8(JSON.stringify(result ?? null));
})
// clang-format on

namespace reversi {

Json callShell(const char* name, const std::vector<Json>& arguments) {
  char* text = callShellFunction(name, Json::array(arguments).dump().c_str());
  Json result = Json::parse(text);
  std::free(text);
  return result;
}

}  // namespace reversi
