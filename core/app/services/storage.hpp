#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ports/key_value_store.hpp"
#include "text/json.hpp"

namespace reversi {

/// Versioned JSON documents in one of the browser's small stores. They are only for the next start, such as what was on
/// the screen. What the player owns is in the profile, so a store that is full or blocked costs nothing that lasts.
class Storage {
 public:
  /// Takes the whole document, or changes nothing and returns false.
  using Reader = std::function<bool(const Json&)>;

  explicit Storage(KeyValueStore& store) : store_(store) {}

  /// Gives `read` the document if its "version" is from 1 to `version`. True when it was taken.
  bool load(const std::string& name, int version, const Reader& read) const;
  bool save(const std::string& name, const Json& document);
  void remove(const std::string& name);

  /// The document's text, whatever it is.
  std::optional<std::string> peek(const std::string& name) const;
  std::vector<std::string> namesStartingWith(const std::string& prefix) const;

 private:
  KeyValueStore& store_;
};

}  // namespace reversi
