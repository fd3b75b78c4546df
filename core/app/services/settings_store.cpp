#include "app/services/settings_store.hpp"

#include <utility>

#include "profile/collections.hpp"

namespace reversi {
namespace {

/// Above that of an earlier release's backup, and below that of any change made since.
constexpr Row::Revision kRevisionOfEarlierSettings = 2;

}  // namespace

SettingsStore::SettingsStore(Profile& profile, Storage& storage, std::function<void()> onChange)
    : profile_(profile), storage_(storage), onChange_(std::move(onChange)) {
  loading_ = profile.load(kSettings, [this](const auto& /*failure*/) { takeInRows(); });
  storage.load(kDocument, kSettingsDocumentVersion, [&profile](const Json& document) {
    profile.absorb(readSettingsDocument(document, kRevisionOfEarlierSettings));
    return true;
  });
  settings_ = Settings::of(profile.held(kSettings).rows());
  watching_ = profile.watch(kSettings, [this](const auto& /*changed*/) {
    if (!isChanging_) takeInRows();
  });
}

void SettingsStore::change(const std::function<void(Settings&)>& edit) {
  Settings edited = settings_;
  edit(edited);
  const Json before = settings_.toJson();
  const Json after = edited.toJson();
  isChanging_ = true;
  for (const std::string& key : after.keys()) {
    if (after[key] != before[key]) profile_.change(kSettings, key, after[key]);
  }
  isChanging_ = false;
  takeInRows();
}

void SettingsStore::takeInRows() {
  const auto& rows = profile_.held(kSettings).rows();
  const bool isEarlier = isEarlierSettingsDocument(Json::parse(storage_.peek(kDocument).value_or("")));
  if (!rows.empty() || isEarlier) storage_.save(kDocument, writeSettingsDocument(rows));
  const Settings stored = Settings::of(rows);
  if (stored == settings_) return;
  settings_ = stored;
  onChange_();
}

}  // namespace reversi
