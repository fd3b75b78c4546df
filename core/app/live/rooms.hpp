#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/live/room.hpp"

namespace reversi {

/// The rooms of this device. The tab is in one for as long as somebody holds it: Play does for the game on its board,
/// and while Games is on show the unfinished ones are held here, so that its list knows whose move it is.
class LiveRooms {
 public:
  using Room = std::shared_ptr<LiveRoom>;

  explicit LiveRooms(Context& context);

  /// The room whose latest game has this id, or any of whose games has it if `orEarlier`. Null for none.
  Room hold(const std::string& gameId, bool orEarlier);
  /// `onEntered` gets null, after a notice, when this browser cannot make keys.
  Ticket host(const live::Terms& terms, const std::string& name, std::function<void(Room)> onEntered);
  /// With `mayJoinOwn`, a host whose invitation is still open comes as a second visitor, so that two windows can play.
  Ticket visit(const live::Invitation& invitation, bool mayJoinOwn, std::function<void(Room)> onEntered);

  /// Call it after letting go of a room.
  void showTurnInTitle();

  /// News from the relay.
  void receive(const std::string& name, const Relay::Letter& letter);
  void setReached(const std::string& name, bool reached);

  Json save() const;
  /// False, with nothing changed, when a backup's part cannot be read.
  bool merge(const Json& saved);

  /// Called after any room has changed.
  std::function<void()> onChange = [] {};

 private:
  Room find(const std::string& name) const;
  Room enter(RoomRecord record);
  Ticket withKeys(std::function<RoomRecord(const Relay::Keys&)> makeRecord, std::function<void(Room)> onEntered);
  void followTab();
  void forgetOldRooms();

  Context& context_;
  std::map<std::string, std::weak_ptr<LiveRoom>> entered_;
  std::optional<std::vector<Ticket>> listing_;
  std::vector<Room> listed_;
  std::string titleNote_;
};

}  // namespace reversi
