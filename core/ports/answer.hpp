#pragma once

#include <expected>
#include <functional>
#include <string>

namespace reversi {

/// Receives what the platform was asked for, or the name of its error. It is called once, never during the call that
/// asked, and not at all once the question's `Ticket` has been dropped.
template <typename T>
using Answer = std::function<void(std::expected<T, std::string>)>;

}  // namespace reversi
