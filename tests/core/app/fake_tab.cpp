#include "core/app/fake_tab.hpp"

namespace reversi {

std::optional<std::string> FakeStore::read(const std::string& key) const {
  const auto found = values.find(key);
  return found == values.end() ? std::nullopt : std::optional(found->second);
}

bool FakeStore::write(const std::string& key, const std::string& value) {
  if (!full) values[key] = value;
  return !full;
}

std::vector<std::string> FakeStore::keys() const {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const auto& entry : values) names.push_back(entry.first);
  return names;
}

FakeTab::FakeTab(FakeBrowser& browser, const std::string& fragment) : browser_(browser) { reload(fragment); }

void FakeTab::reload(const std::string& fragment) {
  ++browser_.time;
  effects_.clear();
  app_.emplace(Platform{browser_.store, tabStore, english(), moment(), ++browser_.loads, browser_.cores});
  navigate(fragment);
}

void FakeTab::navigate(const std::string& fragment) {
  send("address", {{"page", "https://example.org/reversi/"}, {"fragment", fragment}});
}

void FakeTab::wait(Milliseconds duration) {
  Clock& clock = app_->context.clock;
  const Milliseconds end = browser_.time + duration;
  do {
    browser_.time = std::min(end, browser_.time + clock.untilNextTimer().value_or(duration));
    clock.advance(moment());
  } while (browser_.time < end || clock.untilNextTimer() == 0);
}

void FakeTab::send(std::string_view type, std::vector<Json::Field> fields) {
  fields.emplace_back("type", type);
  app_->context.mailbox.deliver(Json::object(fields));
}

std::vector<Json> FakeTab::take(std::string_view type) {
  for (Json& effect : app_->context.mailbox.takeEffects()) effects_.push_back(std::move(effect));
  std::vector<Json> taken;
  std::erase_if(effects_, [&](const Json& effect) {
    const bool wanted = effect["type"].string() == type;
    if (wanted) taken.push_back(effect);
    return wanted;
  });
  return taken;
}

void FakeTab::answer(const Json& question, const Json& value) {
  send("answer", {{"question", question["question"]}, {"value", value}});
}

std::vector<Request> FakeTab::takeSearches() {
  std::vector<Request> requests;
  for (const Json& effect : take("search"))
    requests.push_back(decodeRequest(effect["request"].string().value()).value());
  return requests;
}

void FakeTab::reply(const Reply& reply) { send("engineReply", {{"id", reply.id}, {"reply", encode(reply)}}); }

std::string FakeTab::notices() {
  std::vector<std::string> sentences;
  for (const Notice& notice : app_->context.notices.all()) sentences.push_back(english()(notice.message));
  return english().sentences(sentences);
}

Moment FakeTab::moment() const {
  constexpr Milliseconds kNewYear2026 = 1'767'225'600'000;
  return {.elapsed = browser_.time, .date = kNewYear2026 + browser_.time};
}

}  // namespace reversi
