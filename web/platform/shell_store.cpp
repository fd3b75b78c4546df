#include "platform/shell_store.hpp"

#include "platform/shell.hpp"
#include "platform/shell_call.hpp"

namespace reversi {

std::optional<std::string> ShellStore::read(const std::string& key) const {
  return callShell("readStored", {scope_, key}).string();
}

bool ShellStore::write(const std::string& key, const std::string& value) {
  return flagOf(callShell("writeStored", {scope_, key, value}));
}

void ShellStore::remove(const std::string& key) { callShell("removeStored", {scope_, key}); }

std::vector<std::string> ShellStore::keys() const { return textsOf(callShell("storedKeys", {scope_})); }

}  // namespace reversi
