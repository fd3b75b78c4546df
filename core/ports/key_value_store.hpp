#pragma once

#include <optional>
#include <string>
#include <vector>

namespace reversi {

/// Small texts by key, as localStorage keeps them. A blocked store is empty and refuses writes.
class KeyValueStore {
 public:
  virtual ~KeyValueStore() = default;
  virtual std::optional<std::string> read(const std::string& key) const = 0;
  virtual bool write(const std::string& key, const std::string& value) = 0;
  virtual void remove(const std::string& key) = 0;
  virtual std::vector<std::string> keys() const = 0;
};

}  // namespace reversi
