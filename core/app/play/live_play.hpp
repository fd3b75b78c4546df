#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/live/rooms.hpp"
#include "app/play/live_view.hpp"
#include "app/services/shown_game.hpp"

namespace reversi {

/// The Play tab's side of a game with a friend: inviting, joining, and keeping the room's game on the board.
class LivePlay {
 public:
  /// `onChange` is called when the room has changed in any way.
  LivePlay(Context& context, LiveRooms& rooms, ShownGame& shown, std::function<void()> onChange);

  /// It takes the player's commands. Null unless the game on the board is the latest of a room that this device knows.
  live::Session* session() const { return room_ ? &room_->session() : nullptr; }
  /// Call it whenever another game is on the board.
  void holdRoomOfShownGame();
  LiveView show(PlayView& view) const;

  /// False for an address that is neither an invitation nor a move.
  bool open(const std::string& address);
  /// An invitation is being made or opened.
  bool isArriving() const { return arriving_.has_value(); }
  /// The game on the board may yet turn out to have a session.
  bool awaitsSeat() const { return !room_ && !arriving_ && rooms_.isReadingSeatOf(shown_->game().id); }
  /// Until the visitor has a seat the address is the invitation, which another browser can open too.
  std::optional<std::string> address() const;

  void invite(const Setup& setup);
  /// To a game that goes on from the end of `line`.
  void invite(const Setup& setup, const Game& line);
  void cancelInvitation() { arriving_.reset(); }
  void join();
  void act(live::Act::Kind kind);
  void askForRematch();
  void refuseRematch();
  /// Leaves a host's visit to their own invitation for their seat.
  void returnToOwnSeat();
  std::string invitationLink() const;
  void shareInvitation();
  void sendMove();

  /// Fetches what `carriers` says.
  void lookUpBrokers();
  /// Says which brokers carry the game.
  std::string carriers() const;
  /// Of the invitation. It is empty until it has been asked for and has come.
  const std::vector<std::string>& qrCode() const { return qrCode_; }
  void makeQrCode();

  /// Called when an invitation with a free seat has come to the board.
  std::function<void()> onInvited = [] {};

 private:
  /// A room on its way to the board.
  struct Arrival {
    Ticket step;
    LiveRooms::Room room;
  };

  /// Deleting a game deletes its seat. If that is undone on this board, only this page still has the seat.
  void bringBackSeatWithItsGame();
  void host(const live::Terms& terms);
  void arrive(LiveRooms::Room room);
  void onRoomChanged();
  void announce();

  Context& context_;
  LiveRooms& rooms_;
  ShownGame& shown_;
  std::function<void()> onChange_;
  LiveRooms::Room room_;
  std::optional<Arrival> arriving_;
  std::optional<SeatRecord> lastSeat_;
  /// The game on the board, while it is deleted.
  std::string deletedGameId_;
  /// What the player has been told.
  std::array<int, 2> toldPhrases_{};
  bool wasSeated_ = false;
  bool wasFull_ = false;
  std::optional<std::vector<std::string>> brokers_;
  std::vector<std::string> qrCode_;
  Ticket listing_;
  Ticket drawing_;
};

}  // namespace reversi
