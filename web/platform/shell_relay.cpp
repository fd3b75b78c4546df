#include "platform/shell_relay.hpp"

namespace reversi {
namespace {

Relay::Keys keysOf(const Json& value) {
  return {textOf(value["fingerprint"]), textOf(value["signingKey"]), textOf(value["secret"])};
}

Relay::Letter letterOf(const Json& value) { return {textOf(value["author"]), textOf(value["text"])}; }

}  // namespace

Ticket ShellRelay::listBrokers(Answer<std::vector<std::string>> answer) {
  return shell_.ask("listBrokers", {}, std::move(answer), textsOf);
}

Ticket ShellRelay::makeKeys(Answer<Keys> answer) { return shell_.ask("makeKeys", {}, std::move(answer), keysOf); }

Ticket ShellRelay::enter(const std::string& room, const std::string& invitation, const std::string& signingKey,
                         const std::string& farewell) {
  shell_.send("enterRoom",
              {{"room", room}, {"invitation", invitation}, {"signingKey", signingKey}, {"farewell", farewell}});
  return Ticket([this, room] { shell_.send("leaveRoom", {{"room", room}}); });
}

void ShellRelay::post(const std::string& room, const std::string& text, bool retain) {
  shell_.send("post", {{"room", room}, {"text", text}, {"retain", retain}});
}

Ticket ShellRelay::seal(const std::string& room, const std::string& text, Answer<std::string> answer) {
  return shell_.ask("seal", {{"room", room}, {"text", text}}, std::move(answer), textOf);
}

Ticket ShellRelay::unseal(const std::string& room, const std::string& sealed, Answer<Letter> answer) {
  return shell_.ask("unseal", {{"room", room}, {"sealed", sealed}}, std::move(answer), letterOf);
}

Ticket ShellRelay::makeQrCode(const std::string& text, Answer<std::vector<std::string>> answer) {
  return shell_.ask("makeQrCode", {{"text", text}}, std::move(answer), textsOf);
}

}  // namespace reversi
