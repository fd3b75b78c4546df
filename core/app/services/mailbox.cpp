#include "app/services/mailbox.hpp"

namespace reversi {

void Mailbox::send(std::string_view type, std::vector<Json::Field> fields) {
  fields.emplace_back("type", type);
  effects_.push_back(Json::object(fields));
}

void Mailbox::ask(std::string_view type, std::vector<Json::Field> fields, Handler onAnswer) {
  questions_.emplace(++lastQuestion_, std::move(onAnswer));
  fields.emplace_back("question", lastQuestion_);
  send(type, std::move(fields));
}

void Mailbox::on(std::string type, Handler handler) { listeners_.emplace(std::move(type), std::move(handler)); }

void Mailbox::deliver(const Json& event) {
  if (const auto question = event["question"].integer()) {
    if (const auto waiting = questions_.extract(*question)) waiting.mapped()(event);
    return;
  }
  const auto [first, last] = listeners_.equal_range(event["type"].string().value_or(""));
  for (auto listener = first; listener != last; ++listener) listener->second(event);
}

}  // namespace reversi
