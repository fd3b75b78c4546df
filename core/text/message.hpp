#pragma once

#include <string>
#include <utility>
#include <vector>

namespace reversi {

/// Something to say, before it is put into a language: a catalogue key, and values for its {placeholders}.
///
///     Message("link.badSize").with("size", text)
struct Message {
  struct Argument;

  std::string key;
  std::vector<Argument> arguments;

  explicit Message(std::string catalogueKey);

  Message with(std::string name, std::string text) &&;
  /// A number named "count" also chooses between the key and its ".one" form.
  Message with(std::string name, long long number) &&;
  Message with(std::string name, Message nested) &&;

  bool operator==(const Message&) const;
};

struct Message::Argument {
  std::string name;
  std::string text;
  /// One message that stands in for the text, or none.
  std::vector<Message> nested;

  bool operator==(const Argument&) const = default;
};

}  // namespace reversi
