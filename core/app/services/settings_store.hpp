#pragma once

#include <functional>

#include "app/services/storage.hpp"
#include "profile/profile.hpp"
#include "profile/settings.hpp"

namespace reversi {

/// The settings, as the profile has them. The first frame cannot wait for the database, so it is drawn from a copy.
class SettingsStore {
 public:
  /// The copy's name. shell/language.js reads it too.
  static constexpr const char* kDocument = "settings";

  SettingsStore(Profile& profile, Storage& storage, std::function<void()> onChange);
  SettingsStore(const SettingsStore&) = delete;
  SettingsStore& operator=(const SettingsStore&) = delete;

  const Settings& current() const { return settings_; }
  /// Stores only the settings that the edit changes.
  void change(const std::function<void(Settings&)>& edit);

 private:
  void takeInRows();

  Profile& profile_;
  Storage& storage_;
  std::function<void()> onChange_;
  Settings settings_;
  /// The rows of one edit are written one by one, and announced together.
  bool isChanging_ = false;
  Ticket loading_;
  Ticket watching_;
};

}  // namespace reversi
