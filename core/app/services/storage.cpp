#include "app/services/storage.hpp"

namespace reversi {
namespace {

/// Other sites may share the origin.
std::string keyOf(const std::string& name) { return "reversi." + name; }

}  // namespace

bool Storage::load(const std::string& name, int version, const Reader& read) const {
  const Json document = Json::parse(peek(name).value_or(""));
  return document["version"].integer(1, version) && read(document);
}

bool Storage::save(const std::string& name, const Json& document) { return store_.write(keyOf(name), document.dump()); }

void Storage::remove(const std::string& name) { store_.remove(keyOf(name)); }

std::optional<std::string> Storage::peek(const std::string& name) const { return store_.read(keyOf(name)); }

std::vector<std::string> Storage::namesStartingWith(const std::string& prefix) const {
  std::vector<std::string> names;
  for (const std::string& key : store_.keys()) {
    if (key.starts_with(keyOf(prefix))) names.push_back(key.substr(keyOf("").size()));
  }
  return names;
}

}  // namespace reversi
