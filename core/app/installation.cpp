#include "app/installation.hpp"

namespace reversi {

Installation::Installation(Context& context) : context_(context) {
  context.mailbox.on("offlineReady", [this](const Json& event) {
    state_ = State::Ready;
    megabytes_ = static_cast<int>((event["bytes"].integer().value_or(0) + 999'999) / 1'000'000);
  });
  context.mailbox.on("updateReady", [this](const Json&) {
    context_.notices.offer(Message("update.ready"),
                           {Message("update.apply"), [this] { context_.mailbox.send("applyUpdate"); }});
  });
}

std::optional<Message> Installation::storeOffer() const {
  if (state_ == State::Unavailable) return std::nullopt;
  if (state_ == State::Ready) return Message("offline.store").with("megabytes", megabytes_);
  return Message(state_ == State::Storing ? "offline.storing" : "offline.stored");
}

void Installation::storeAllSizes() {
  if (!canStoreAllSizes()) return;
  state_ = State::Storing;
  context_.mailbox.ask("storeAllSizes", {}, [this](const Json& answer) {
    state_ = answer["error"].isNull() ? State::Stored : State::Ready;
    if (state_ == State::Ready) context_.notices.warn(Message("offline.failed"));
  });
}

}  // namespace reversi
