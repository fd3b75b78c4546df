#pragma once

#include <optional>
#include <string>

#include "live/match.hpp"
#include "ports/clock.hpp"
#include "profile/row.hpp"

namespace reversi {

/// What the player needs to come back to a live room, as one of its players or as a watcher.
struct SeatRecord {
  /// The key of its row. The games of the room have ids that begin with it.
  std::string name;
  live::Invitation invitation;
  std::string fingerprint;
  std::string signingKey;
  /// Rises with each change.
  Milliseconds visited = 0;
  /// As `live::Session` saves it.
  Json session;

  static std::optional<SeatRecord> load(const Json& json);
  Json save() const;
  /// All that either knows of the match. Records with different keys cannot be joined.
  static std::optional<Json> join(const Json& one, const Json& other);
  /// Two devices may each have come to a room with a key of their own. This is the one that has a seat, if any has.
  static std::optional<SeatRecord> bestIn(const Row& row);

  live::Match match() const;
  std::string gameId(int round) const { return name + '-' + std::to_string(round); }
  static std::string nameIn(const std::string& gameId) { return gameId.substr(0, gameId.rfind('-')); }
};

}  // namespace reversi
