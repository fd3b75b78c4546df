#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ports/answer.hpp"
#include "ports/clock.hpp"
#include "ports/ticket.hpp"
#include "text/json.hpp"

namespace reversi {

/// The way out to the shell: effects, and questions that wait for their answers. shell/messages.d.ts declares them.
class Shell {
 public:
  using Fields = std::vector<Json::Field>;

  /// The shell gets it when the event that is being handled ends.
  void send(std::string_view type, Fields fields = {});
  std::vector<Json> takeEffects() { return std::exchange(effects_, {}); }

  /// `read` makes the answer out of the shell's value.
  template <typename T>
  Ticket ask(std::string_view type, Fields fields, Answer<T> answer, T (*read)(const Json&)) {
    return pose(type, std::move(fields), [answer = std::move(answer), read](const Result& result, std::string_view) {
      answer(result.transform(read));
    });
  }
  Ticket ask(std::string_view type, Fields fields, Answer<void> answer);
  Ticket askForBytes(std::string_view type, Fields fields, Answer<std::string> answer);
  /// Takes an "answer" event, with the bytes that came beside it.
  void receiveAnswer(const Json& event, std::string_view bytes);

 private:
  using Result = std::expected<Json, std::string>;
  using Receiver = std::function<void(const Result&, std::string_view bytes)>;

  Ticket pose(std::string_view type, Fields fields, Receiver receiver);

  std::vector<Json> effects_;
  std::map<int, Receiver> questions_;
  int lastQuestion_ = 0;
};

// The shell is the project's own, so a field that is missing just reads as empty.
std::string textOf(const Json& value);
std::vector<std::string> textsOf(const Json& array);
bool flagOf(const Json& value);
int integerOf(const Json& value);
Moment momentOf(const Json& event);

}  // namespace reversi
