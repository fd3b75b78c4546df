#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "ports/key_value_store.hpp"

namespace reversi {

/// The changes that the database does not have yet. Each is also written at once to a store that a reload cannot
/// interrupt, under a key of this page's own so that two tabs never write the same one.
///
/// `Format` names the `Item`, and has its `idOf`, `write`, `read` and `merge`.
template <typename Format>
class Journal {
 public:
  using Item = typename Format::Item;

  Journal(KeyValueStore& store, std::string writer) : store_(store), writer_(std::move(writer)) {}

  /// Null when there is none.
  const Item* find(const std::string& id) const {
    const auto found = changes_.find(id);
    return found == changes_.end() ? nullptr : &found->second.item;
  }

  std::vector<const Item*> items(std::size_t most = std::numeric_limits<std::size_t>::max()) const {
    std::vector<const Item*> found;
    for (auto change = changes_.begin(); change != changes_.end() && found.size() < most; ++change) {
      found.push_back(&change->second.item);
    }
    return found;
  }

  /// Keeps the change in memory only.
  void hold(const Item& item) {
    const auto [change, isNew] = changes_.try_emplace(Format::idOf(item), Change{item});
    if (!isNew) Format::merge(change->second.item, item);
  }

  /// False when the store refused it, so that it would not outlast a reload.
  bool write(const Item& item) {
    hold(item);
    Change& change = changes_.at(Format::idOf(item));
    const std::string key = kPrefix + writer_ + '.' + Format::idOf(item);
    const std::string text = Format::write(change.item);
    if (!store_.write(key, text)) return false;
    change.entries.erase(key);
    removeEntries(change);
    change.entries[key] = text;
    return true;
  }

  /// Takes up what other pages have left in the store, and returns the items as they now are.
  std::vector<Item> recover() {
    std::vector<Item> recovered;
    for (const std::string& key : store_.keys()) {
      if (!key.starts_with(kPrefix)) continue;
      const std::string text = store_.read(key).value_or("");
      const auto item = Format::read(text);
      // It is of another format, or of a newer version, and stays where it is.
      if (!item) continue;
      hold(*item);
      Change& change = changes_.at(Format::idOf(*item));
      change.entries[key] = text;
      recovered.push_back(change.item);
    }
    return recovered;
  }

  /// The database has this copy now, so the journal forgets it, unless it has changed since.
  void settle(const Item& written) {
    const auto found = changes_.find(Format::idOf(written));
    if (found == changes_.end() || found->second.item != written) return;
    removeEntries(found->second);
    changes_.erase(found);
  }

  /// Leaves the item in the store, for a newer version to find.
  void abandon(const std::string& id) { changes_.erase(id); }

 private:
  static constexpr const char* kPrefix = "reversi.journal.";

  struct Change {
    Item item;
    /// The store's entries that `item` covers, each with its text.
    std::map<std::string, std::string> entries;
  };

  void removeEntries(Change& change) {
    for (const auto& [key, text] : change.entries) {
      // Its writer may be alive, and have put something newer there.
      if (store_.read(key) == text) store_.remove(key);
    }
    change.entries.clear();
  }

  KeyValueStore& store_;
  std::string writer_;
  std::map<std::string, Change> changes_;
};

}  // namespace reversi
