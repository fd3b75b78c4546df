#include "app/services/storage.hpp"

namespace reversi {
namespace {

/// Other sites may share the origin.
std::string keyOf(const std::string& name) { return "reversi." + name; }

}  // namespace

bool Storage::load(const std::string& name, int version, const Reader& read) {
  const auto text = peek(name);
  if (!text) return false;
  const Json document = Json::parse(*text);
  if (document["version"].integer(1, version) && read(document)) return true;
  setAside(name, *text);
  notices_.warn(Message(document["version"].integer() > version ? "storage.newer" : "storage.damaged"));
  return false;
}

bool Storage::save(const std::string& name, const Json& document) {
  if (!untouchable_.contains(name) && store_.write(keyOf(name), document.dump())) return true;
  if (!std::exchange(warned_, true)) notices_.warn(Message("storage.cannotSave"));
  return false;
}

void Storage::remove(const std::string& name) {
  if (!untouchable_.contains(name)) store_.remove(keyOf(name));
}

std::optional<std::string> Storage::peek(const std::string& name) const { return store_.read(keyOf(name)); }

std::vector<std::string> Storage::namesStartingWith(const std::string& prefix) const {
  std::vector<std::string> names;
  for (const std::string& key : store_.keys()) {
    if (key.starts_with(keyOf(prefix))) names.push_back(key.substr(keyOf("").size()));
  }
  return names;
}

void Storage::setAside(const std::string& name, const std::string& text) {
  for (int number = 1;; ++number) {
    const std::string aside = keyOf("aside." + std::to_string(number) + "." + name);
    if (store_.read(aside)) continue;
    if (!store_.write(aside, text)) untouchable_.insert(name);
    remove(name);
    return;
  }
}

}  // namespace reversi
