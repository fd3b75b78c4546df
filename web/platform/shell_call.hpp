#pragma once

#include <vector>

#include "text/json.hpp"

namespace reversi {

/// Calls one of the functions that the shell gave the module, for the few answers that cannot wait for an event.
Json callShell(const char* name, const std::vector<Json>& arguments);

}  // namespace reversi
