#include "text/message_json.hpp"

namespace reversi {

Json messageToJson(const Message& message) {
  std::vector<Json> arguments;
  arguments.reserve(message.arguments.size());
  for (const Message::Argument& argument : message.arguments) {
    const Json nested = argument.nested.empty() ? Json() : messageToJson(argument.nested.front());
    arguments.push_back(Json::object({{"name", argument.name}, {"text", argument.text}, {"nested", nested}}));
  }
  return Json::object({{"key", message.key}, {"arguments", Json::array(arguments)}});
}

Message messageFromJson(const Json& json) {
  Message message(json["key"].string().value_or(""));
  for (const Json& item : json["arguments"].items()) {
    Message::Argument argument{item["name"].string().value_or(""), item["text"].string().value_or("")};
    if (!item["nested"].isNull()) argument.nested.push_back(messageFromJson(item["nested"]));
    message.arguments.push_back(std::move(argument));
  }
  return message;
}

}  // namespace reversi
