#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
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

  /// The room whose latest game has this id, or any of whose games has it if `orEarlier`. Null for none, and
  /// while its seat is being read; `onChange` then follows.
  Room hold(const std::string& gameId, bool orEarlier);
  bool isReadingSeatOf(const std::string& gameId) const { return reading_.contains(SeatRecord::nameIn(gameId)); }
  /// For a game whose deletion has been undone.
  void bringBack(const SeatRecord& seat);
  /// `onEntered` gets null, after a notice, when this browser cannot make keys.
  Ticket host(const live::Terms& terms, const std::string& name, std::function<void(Room)> onEntered);
  /// With `mayJoinOwn`, a host whose invitation is still open comes as a second visitor, so that two windows can play.
  Ticket visit(const live::Invitation& invitation, bool mayJoinOwn, std::function<void(Room)> onEntered);

  /// Call it after letting go of a room.
  void showTurnInTitle();

  /// News from the relay.
  void receive(const std::string& name, const Relay::Letter& letter);
  void setReached(const std::string& name, bool reached);

  /// Called after any room has changed.
  std::function<void()> onChange = [] {};

 private:
  struct ListedRoom {
    Ticket readingGame;
    /// Entering a room stores its game, so one whose game has been deleted is left alone.
    bool gameIsKept = false;
    Room room;
  };

  Room find(const std::string& name) const;
  std::optional<SeatRecord> seatIn(const std::string& name) const;
  /// True once the profile has the seat in memory, if there is one.
  bool readSeat(const std::string& name);
  Room enter(SeatRecord record);
  std::string nameForVisit(const live::Invitation& invitation, bool mayJoinOwn) const;
  Ticket enterWithNewKeys(std::function<SeatRecord(const Relay::Keys&)> makeRecord,
                          std::function<void(Room)> onEntered);
  void takeInStoredSeats();
  void listRoomsWhileGamesIsShown();
  void listRooms(const Json& gameIds);
  void holdListedRooms();

  Context& context_;
  std::map<std::string, std::weak_ptr<LiveRoom>> entered_;
  std::map<std::string, Ticket> reading_;
  std::set<std::string> read_;
  Ticket watching_;
  Ticket takingIn_;
  std::optional<Ticket> listing_;
  /// By the id of the game under way.
  std::map<std::string, ListedRoom> listed_;
  std::string titleNote_;
};

}  // namespace reversi
