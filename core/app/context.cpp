#include "app/context.hpp"

#include "text/strings.hpp"

namespace reversi {

Context::Context(Platform platform)
    : text(std::move(platform.text)),
      clock(platform.moment),
      random(platform.seed),
      browser(platform.browser),
      relay(platform.relay),
      files(platform.files),
      notices(clock),
      deviceStorage(platform.deviceStore),
      tabStorage(platform.tabStore),
      engines(platform.workers, clock, platform.cores),
      games(platform.database, platform.deviceStore, clock, newId()),
      profile(platform.profileDatabase, platform.deviceStore, clock, newId()),
      archive(platform.archive, games, profile),
      results(profile, archive, deviceStorage, clock),
      earlierStorage(deviceStorage, profile, archive, notices, clock),
      drafts(platform.tabStore, games, notices),
      isolated_(platform.isolated),
      phone_(platform.phone),
      settings_(profile, deviceStorage, [this] { announceChange(); }) {
  games.onLoss = [this](Message reason) { notices.warn(Message("games.notKept").with("reason", std::move(reason))); };
  profile.onLoss = [this](Message reason) {
    notices.warn(Message("profile.notKept").with("reason", std::move(reason)));
  };
  games.recover();
  profile.recover();
  earlierStorage.moveIntoProfile();
}

void Context::showTab(Tab tab) {
  if (tab_ == tab) return;
  tab_ = tab;
  announceChange();
}

void Context::playSound(Sound sound) {
  if (settings().sound) browser.playSound(sound);
}

std::string Context::newId() { return base36(random.next()); }

void Context::announceChange() {
  for (const auto& listener : listeners_) listener();
}

}  // namespace reversi
