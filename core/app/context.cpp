#include "app/context.hpp"

#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr const char* kSettingsName = "settings";

}  // namespace

Context::Context(Platform platform)
    : text(std::move(platform.text)),
      clock(platform.moment),
      random(platform.seed),
      browser(platform.browser),
      relay(platform.relay),
      files(platform.files),
      notices(clock),
      deviceStorage(platform.deviceStore, notices),
      tabStorage(platform.tabStore, notices),
      engines(platform.workers, clock, platform.cores),
      games(platform.database, platform.deviceStore, clock, newId()),
      archive(platform.archive, games),
      drafts(platform.tabStore, games, notices),
      isolated_(platform.isolated),
      phone_(platform.phone) {
  loadSettings();
  games.onLoss = [this](Message reason) { notices.warn(Message("games.notKept").with("reason", std::move(reason))); };
  games.recover();
}

void Context::changeSettings(const std::function<void(Settings&)>& change) {
  if (deviceStorage.peek(kSettingsName) != storedSettings_) loadSettings();
  change(settings_);
  deviceStorage.save(kSettingsName, settings_.toJson());
  storedSettings_ = deviceStorage.peek(kSettingsName);
  announceChange();
}

void Context::showTab(Tab tab) {
  if (tab_ == tab) return;
  tab_ = tab;
  announceChange();
}

void Context::playSound(Sound sound) {
  if (settings_.sound) browser.playSound(sound);
}

std::string Context::newId() { return base36(random.next()); }

void Context::loadSettings() {
  deviceStorage.load(kSettingsName, Settings::kVersion, [this](const Json& document) {
    const auto stored = Settings::fromJson(document);
    if (stored) settings_ = *stored;
    return stored.has_value();
  });
  storedSettings_ = deviceStorage.peek(kSettingsName);
}

void Context::announceChange() {
  for (const auto& listener : listeners_) listener();
}

}  // namespace reversi
