#pragma once

#include "text/json.hpp"
#include "text/message.hpp"

// A message on its way from a worker to the page. Both ends are of one build, so a missing field reads as empty.
namespace reversi {

Json messageToJson(const Message& message);
Message messageFromJson(const Json& json);

}  // namespace reversi
