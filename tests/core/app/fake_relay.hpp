#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/live/rooms.hpp"
#include "ports/relay.hpp"

namespace reversi {

class FakeRelay;

/// A broker that loses nothing while it is up.
struct FakeBroker {
  struct Visit {
    FakeRelay* relay;
    std::string room;
    std::string invitation;
    std::string author;
    std::string farewell;
  };

  /// It comes back having forgotten everything.
  void setUp(bool isUp);
  void publish(const Visit& from, const std::string& text, bool retain);

  bool up = true;
  int keysMade = 0;
  std::vector<std::shared_ptr<Visit>> visits;
  /// By invitation and author.
  std::map<std::string, std::map<std::string, std::string>> retained;
};

/// A tab's relay. A key is its own fingerprint, and a seal is the author before the text.
class FakeRelay : public Relay {
 public:
  using Steps = std::deque<std::function<void()>>;

  FakeRelay(FakeBroker& broker, Steps& steps, std::function<LiveRooms&()> rooms)
      : broker_(broker), steps_(steps), rooms_(std::move(rooms)) {}

  void tell(std::function<void(LiveRooms&)> news);

  Ticket listBrokers(Answer<std::vector<std::string>> answer) override { return give({"relay.example.org"}, answer); }
  Ticket makeKeys(Answer<Keys> answer) override;
  Ticket enter(const std::string& room, const std::string& invitation, const std::string& signingKey,
               const std::string& farewell) override;
  void post(const std::string& room, const std::string& text, bool retain) override;
  Ticket seal(const std::string& room, const std::string& text, Answer<std::string> answer) override;
  Ticket unseal(const std::string& room, const std::string& sealed, Answer<Letter> answer) override;
  Ticket makeQrCode(const std::string&, Answer<std::vector<std::string>> answer) override {
    return give({"1"}, answer);
  }

 private:
  template <typename T>
  Ticket give(std::type_identity_t<T> value, const Answer<T>& answer) {
    const auto wanted = std::make_shared<bool>(true);
    steps_.emplace_back([value = std::move(value), answer, wanted] {
      if (*wanted) answer(value);
    });
    return Ticket([wanted] { *wanted = false; });
  }

  FakeBroker& broker_;
  Steps& steps_;
  std::function<LiveRooms&()> rooms_;
  std::map<std::string, std::shared_ptr<FakeBroker::Visit>> visits_;
};

}  // namespace reversi
