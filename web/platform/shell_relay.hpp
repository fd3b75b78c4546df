#pragma once

#include "platform/shell.hpp"
#include "ports/relay.hpp"

namespace reversi {

/// WebCrypto and MQTT, through shell/live.
class ShellRelay : public Relay {
 public:
  explicit ShellRelay(Shell& shell) : shell_(shell) {}

  Ticket listBrokers(Answer<std::vector<std::string>> answer) override;
  Ticket makeKeys(Answer<Keys> answer) override;
  Ticket enter(const std::string& room, const std::string& invitation, const std::string& signingKey,
               const std::string& farewell) override;
  void post(const std::string& room, const std::string& text, bool retain) override;
  Ticket seal(const std::string& room, const std::string& text, Answer<std::string> answer) override;
  Ticket unseal(const std::string& room, const std::string& sealed, Answer<Letter> answer) override;
  Ticket makeQrCode(const std::string& text, Answer<std::vector<std::string>> answer) override;

 private:
  Shell& shell_;
};

}  // namespace reversi
