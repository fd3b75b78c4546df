#pragma once

#include <optional>
#include <string>

#include "app/context.hpp"
#include "app/play/game.hpp"

namespace reversi {

/// Saves the game in play twice: for this tab, which resumes it on a reload whatever other tabs do, and on the
/// device under the game's id, where a new visit finds the latest.
class GameStore {
 public:
  explicit GameStore(Context& context) : context_(context) {}

  std::optional<Game> resume();
  /// If another tab has changed the same game, this one goes on under a new id and both are kept.
  void save(Game& game);
  /// The tab moves on from this game. It stays on the device only while unfinished, as another tab may show it.
  void leave(const Game& game);

 private:
  std::optional<Game> load(Storage& storage, const std::string& name);
  bool changedElsewhere(const Game& game) const;

  Context& context_;
  /// The device's copy as this tab last knew it.
  std::string known_;
};

}  // namespace reversi
