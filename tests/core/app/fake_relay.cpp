#include "core/app/fake_relay.hpp"

namespace reversi {

void FakeBroker::setUp(bool isUp) {
  up = isUp;
  retained.clear();
  for (const auto& visit : visits) {
    visit->relay->tell([visit, isUp](LiveRooms& rooms) { rooms.setReached(visit->room, isUp); });
  }
}

void FakeBroker::publish(const Visit& from, const std::string& text, bool retain) {
  if (!up) return;
  if (retain) retained[from.invitation][from.author] = text;
  const Relay::Letter letter{from.author, text};
  for (const auto& visit : visits) {
    if (visit->invitation != from.invitation) continue;
    visit->relay->tell([visit, letter](LiveRooms& rooms) { rooms.receive(visit->room, letter); });
  }
}

void FakeRelay::tell(std::function<void(LiveRooms&)> news) {
  steps_.emplace_back([this, news = std::move(news)] { news(rooms_()); });
}

Ticket FakeRelay::makeKeys(Answer<Keys> answer) {
  const std::string key = std::string(28, 'a') + std::to_string(1000 + ++broker_.keysMade);
  return give({key, key, key}, answer);
}

Ticket FakeRelay::enter(const std::string& room, const std::string& invitation, const std::string& signingKey,
                        const std::string& farewell) {
  const auto visit = std::make_shared<FakeBroker::Visit>(this, room, invitation, signingKey, farewell);
  visits_[room] = visit;
  broker_.visits.push_back(visit);
  tell([room, up = broker_.up](LiveRooms& rooms) { rooms.setReached(room, up); });
  for (const auto& kept : broker_.retained[invitation]) {
    tell([room, kept](LiveRooms& rooms) { rooms.receive(room, {kept.first, kept.second}); });
  }
  return Ticket([this, visit] {
    std::erase(broker_.visits, visit);
    broker_.publish(*visit, visit->farewell, false);
  });
}

void FakeRelay::post(const std::string& room, const std::string& text, bool retain) {
  broker_.publish(*visits_.at(room), text, retain);
}

Ticket FakeRelay::seal(const std::string& room, const std::string& text, Answer<std::string> answer) {
  return give(visits_.at(room)->author + text, answer);
}

Ticket FakeRelay::unseal(const std::string&, const std::string& sealed, Answer<Letter> answer) {
  return give({sealed.substr(0, 32), sealed.substr(32)}, answer);
}

}  // namespace reversi
