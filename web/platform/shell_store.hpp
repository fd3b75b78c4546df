#pragma once

#include "ports/key_value_store.hpp"

namespace reversi {

/// localStorage or sessionStorage, through shell/storage.js.
class ShellStore : public KeyValueStore {
 public:
  /// "device" or "tab".
  explicit ShellStore(const char* scope) : scope_(scope) {}

  std::optional<std::string> read(const std::string& key) const override;
  bool write(const std::string& key, const std::string& value) override;
  void remove(const std::string& key) override;
  std::vector<std::string> keys() const override;

 private:
  const char* scope_;
};

}  // namespace reversi
