#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "text/json.hpp"
#include "ui/kit/element.hpp"

namespace reversi {

/// What the shell's DOM mirror holds, so that only changes are sent to it.
class Mirror {
 public:
  struct Changes {
    /// New and changed nodes, parents first.
    std::vector<Json> changed;
    std::vector<Json> removed;
  };

  /// `zoom` turns layout units into CSS pixels.
  Changes update(std::vector<ui::MirrorNode> nodes, float zoom);
  bool contains(const std::string& id) const { return nodes_.contains(id); }

 private:
  struct Entry {
    ui::MirrorNode node;
    int lastSeen = 0;
  };

  std::unordered_map<std::string, Entry> nodes_;
  int updates_ = 0;
  float zoom_ = 0;
};

}  // namespace reversi
