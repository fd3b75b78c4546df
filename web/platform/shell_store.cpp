#include "platform/browser_store.hpp"

#include "platform/shell_call.hpp"

namespace reversi {

std::optional<std::string> BrowserStore::read(const std::string& key) const {
  return callShell("readStored", {scope_, key}).string();
}

bool BrowserStore::write(const std::string& key, const std::string& value) {
  return callShell("writeStored", {scope_, key, value}).boolean().value_or(false);
}

void BrowserStore::remove(const std::string& key) { callShell("removeStored", {scope_, key}); }

std::vector<std::string> BrowserStore::keys() const {
  std::vector<std::string> names;
  for (const Json& key : callShell("storedKeys", {scope_}).items()) names.push_back(key.string().value_or(""));
  return names;
}

}  // namespace reversi
