#pragma once

#include <string_view>

#include "app/app.hpp"
#include "text/json.hpp"

namespace reversi {

/// Hands the application an event that is news for it, as against input for the interface. False for any other.
bool deliverToApp(App& app, std::string_view type, const Json& event);

}  // namespace reversi
