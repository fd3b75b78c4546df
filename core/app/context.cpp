#include "app/context.hpp"

#include <array>
#include <charconv>

namespace reversi {
namespace {

constexpr const char* kSettingsName = "settings";

}  // namespace

Context::Context(Platform platform)
    : text(std::move(platform.text)),
      clock(platform.moment),
      random(platform.seed),
      notices(clock),
      deviceStorage(platform.deviceStore, notices),
      tabStorage(platform.tabStore, notices),
      engines(mailbox, clock, platform.cores) {
  loadSettings();
  mailbox.on("address", [this](const Json& event) { address_ = event["page"].string().value_or(""); });
}

void Context::changeSettings(const std::function<void(Settings&)>& change) {
  if (deviceStorage.peek(kSettingsName) != storedSettings_) loadSettings();
  change(settings_);
  deviceStorage.save(kSettingsName, settings_.toJson());
  storedSettings_ = deviceStorage.peek(kSettingsName);
  announceChange();
}

void Context::showTab(Tab tab) {
  if (std::exchange(tab_, tab) != tab) announceChange();
}

void Context::playSound(Sound sound) {
  constexpr std::array kNames{"move", "pass", "refused", "win", "end"};
  if (settings_.sound) mailbox.send("sound", {{"name", kNames[std::to_underlying(sound)]}});
}

void Context::copy(const std::string& clipboardText, Message copied) {
  mailbox.ask("copy", {{"text", clipboardText}}, [this, clipboardText, copied = std::move(copied)](const Json& answer) {
    if (answer["error"].isNull()) {
      notices.inform(copied);
    } else {
      uncopiedText = clipboardText;
    }
  });
}

std::string Context::newId() {
  std::array<char, 16> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), random.next(), 36).ptr};
}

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
