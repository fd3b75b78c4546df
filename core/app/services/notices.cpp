#include "app/services/notices.hpp"

#include <algorithm>

namespace reversi {

void Notices::inform(Message message, std::optional<NoticeAction> action) {
  const Milliseconds lifetime = action ? 10'000 : 4'000;
  Notice& notice = add(std::move(message), false, std::move(action));
  notice.expiry = clock_.after(lifetime, [this, id = notice.id] { dismiss(id); });
}

void Notices::warn(Message message, std::optional<NoticeAction> action) {
  add(std::move(message), true, std::move(action));
}

void Notices::offer(Message message, NoticeAction action) { add(std::move(message), false, std::move(action)); }

void Notices::act(int id) {
  const auto notice = std::ranges::find(notices_, id, &Notice::id);
  if (notice == notices_.end() || !notice->action) return;
  const auto run = std::move(notice->action->run);
  notices_.erase(notice);
  run();
}

void Notices::dismiss(int id) {
  std::erase_if(notices_, [id](const Notice& notice) { return notice.id == id; });
}

void Notices::withdraw(std::string_view key) {
  std::erase_if(notices_, [key](const Notice& notice) { return notice.message.key == key; });
}

bool Notices::shows(std::string_view key) const {
  return std::ranges::any_of(notices_, [key](const Notice& notice) { return notice.message.key == key; });
}

Notice& Notices::add(Message message, bool warning, std::optional<NoticeAction> action) {
  withdraw(message.key);
  notices_.push_back({++lastId_, std::move(message), warning, std::move(action), {}});
  return notices_.back();
}

}  // namespace reversi
