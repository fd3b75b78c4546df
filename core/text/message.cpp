#include "text/message.hpp"

namespace reversi {

Message::Message(std::string catalogueKey) : key(std::move(catalogueKey)) {}

Message Message::with(std::string name, std::string text) && {
  arguments.push_back({.name = std::move(name), .text = std::move(text)});
  return std::move(*this);
}

Message Message::with(std::string name, long long number) && {
  return std::move(*this).with(std::move(name), std::to_string(number));
}

Message Message::with(std::string name, Message nested) && {
  arguments.push_back({.name = std::move(name), .nested = {std::move(nested)}});
  return std::move(*this);
}

bool Message::operator==(const Message&) const = default;

}  // namespace reversi
