#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/json.hpp"

namespace reversi {

/// Something known about a line of moves, or about one of a game's details.
struct Fact {
  /// The moves, as "f5d6", and for an ending or a comment a space and a word more. A detail's is as "event:".
  std::string path;
  /// Above that of every fact that its writer had seen. No clock has a say in it.
  std::int64_t revision = 0;
  /// Null records that the line was deleted or taken back.
  Json value;

  bool isLive() const { return !value.isNull(); }
  bool operator==(const Fact&) const = default;
};

/// Whether `path` is `beginning`, or goes on from it.
bool continues(std::string_view path, std::string_view beginning);

/// A fact gives way to any other that continues its path and is at least as recent. That is a partial order, and only
/// the facts that give way to none are kept, so merging is the same in any order and when repeated.
class Facts {
 public:
  Facts() = default;
  explicit Facts(std::vector<Fact> facts);

  /// In the order of their paths.
  const std::vector<Fact>& all() const { return facts_; }
  /// The live ones, oldest first.
  std::vector<const Fact*> live() const;
  /// Null when none has exactly this path.
  const Fact* find(std::string_view path) const;
  /// Whether a live fact continues the path.
  bool reaches(std::string_view path) const;
  /// 0 when there is none above that.
  std::int64_t latestRevision() const;

  void add(std::vector<Fact> facts);
  bool operator==(const Facts&) const = default;

 private:
  std::vector<Fact> facts_;
};

}  // namespace reversi
