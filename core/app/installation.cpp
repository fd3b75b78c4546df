#include "app/installation.hpp"

namespace reversi {

void Installation::becameReady(std::int64_t weightsBytes) {
  state_ = State::Ready;
  megabytes_ = static_cast<int>((weightsBytes + 999'999) / 1'000'000);
}

void Installation::offerUpdate() {
  context_.notices.offer(Message("update.ready"),
                         {Message("update.apply"), [this] { context_.browser.applyUpdate(); }});
}

std::optional<Message> Installation::storeOffer() const {
  if (state_ == State::Unavailable) return std::nullopt;
  if (state_ == State::Ready) return Message("offline.store").with("megabytes", megabytes_);
  return Message(state_ == State::Storing ? "offline.storing" : "offline.stored");
}

void Installation::storeAllSizes() {
  if (!canStoreAllSizes()) return;
  state_ = State::Storing;
  storing_ = context_.browser.storeAllSizes([this](const auto& stored) {
    state_ = stored ? State::Stored : State::Ready;
    if (state_ == State::Ready) context_.notices.warn(Message("offline.failed"));
  });
}

}  // namespace reversi
