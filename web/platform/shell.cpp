#include "platform/shell.hpp"

namespace reversi {

void Shell::send(std::string_view type, Fields fields) {
  fields.emplace_back("type", type);
  effects_.push_back(Json::object(fields));
}

Ticket Shell::ask(std::string_view type, Fields fields, Answer<void> answer) {
  return ask<void>(type, std::move(fields), std::move(answer), [](const Json&) {});
}

Ticket Shell::askForBytes(std::string_view type, Fields fields, Answer<std::string> answer) {
  return pose(type, std::move(fields), [answer = std::move(answer)](const Result& result, std::string_view bytes) {
    answer(result.transform([bytes](const Json&) { return std::string(bytes); }));
  });
}

Ticket Shell::pose(std::string_view type, Fields fields, Receiver receiver) {
  const int question = ++lastQuestion_;
  questions_.emplace(question, std::move(receiver));
  fields.emplace_back("question", question);
  send(type, std::move(fields));
  return Ticket([this, question] { questions_.erase(question); });
}

void Shell::receiveAnswer(const Json& event, std::string_view bytes) {
  // Taken out first, since the receiver may drop its own ticket.
  const auto waiting = questions_.extract(integerOf(event["question"]));
  if (!waiting) return;
  const auto error = event["error"].string();
  waiting.mapped()(error ? Result(std::unexpect, *error) : Result(event["value"]), bytes);
}

std::string textOf(const Json& value) { return value.string().value_or(""); }

std::vector<std::string> textsOf(const Json& array) {
  std::vector<std::string> texts;
  for (const Json& item : array.items()) texts.push_back(textOf(item));
  return texts;
}

bool flagOf(const Json& value) { return value.boolean().value_or(false); }

int integerOf(const Json& value) { return static_cast<int>(value.integer().value_or(0)); }

Moment momentOf(const Json& event) {
  const auto time = [&](std::string_view key) { return event["moment"][key].integer().value_or(0); };
  return {time("elapsed"), time("date"), time("zoneOffset")};
}

}  // namespace reversi
