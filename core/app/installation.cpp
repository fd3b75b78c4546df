#include "app/installation.hpp"

namespace reversi {

void Installation::setOfflineState(bool ready, std::int64_t missingBytes) {
  ready_ = ready;
  megabytes_ = static_cast<int>((missingBytes + 999'999) / 1'000'000);
}

void Installation::offerUpdate() {
  context_.notices.offer(Message("update.ready"),
                         {Message("update.apply"), [this] { context_.browser.applyUpdate(); }});
}

Message Installation::state() const { return Message(ready_ ? "offline.ready" : "offline.unready"); }

std::optional<Message> Installation::storeOffer() const {
  if (!ready_) return std::nullopt;
  if (canStoreAllSizes()) return Message("offline.store").with("megabytes", megabytes_);
  return Message(isStoring_ ? "offline.storing" : "offline.stored");
}

void Installation::storeAllSizes() {
  if (!canStoreAllSizes()) return;
  isStoring_ = true;
  storing_ = context_.browser.storeAllSizes([this](const auto& stored) {
    isStoring_ = false;
    if (!stored) context_.notices.warn(Message("offline.failed"));
  });
}

}  // namespace reversi
