#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "text/json.hpp"

namespace reversi {

/// The controller's only line to the platform: effects go out and events come in, as JSON objects with a "type".
class Mailbox {
 public:
  using Handler = std::function<void(const Json&)>;

  void send(std::string_view type, std::vector<Json::Field> fields = {});
  /// Sends an effect that the platform answers once: with its result as "value", or with an "error" text.
  void ask(std::string_view type, std::vector<Json::Field> fields, Handler onAnswer);
  void on(std::string type, Handler handler);

  void deliver(const Json& event);
  std::vector<Json> takeEffects() { return std::exchange(effects_, {}); }

 private:
  std::vector<Json> effects_;
  std::multimap<std::string, Handler> listeners_;
  std::map<std::int64_t, Handler> questions_;
  std::int64_t lastQuestion_ = 0;
};

}  // namespace reversi
