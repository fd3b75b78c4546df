#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/services/notices.hpp"
#include "ports/key_value_store.hpp"
#include "text/json.hpp"

namespace reversi {

/// Versioned JSON documents in a store. What cannot be read is set aside, and never overwritten.
class Storage {
 public:
  /// Takes the whole document, or changes nothing and returns false.
  using Reader = std::function<bool(const Json&)>;

  Storage(KeyValueStore& store, Notices& notices) : store_(store), notices_(notices) {}

  /// Gives `read` the document if its "version" is from 1 to `version`. True when it was taken.
  bool load(const std::string& name, int version, const Reader& read);
  /// Tells the player, once, when that fails.
  bool save(const std::string& name, const Json& document);
  void remove(const std::string& name);

  /// The document as it stands now, to see whether another tab has written it.
  std::optional<std::string> peek(const std::string& name) const;
  std::vector<std::string> namesStartingWith(const std::string& prefix) const;

 private:
  void setAside(const std::string& name, const std::string& text);

  KeyValueStore& store_;
  Notices& notices_;
  /// Unreadable documents that there was no room to move.
  std::set<std::string> untouchable_;
  bool warned_ = false;
};

}  // namespace reversi
