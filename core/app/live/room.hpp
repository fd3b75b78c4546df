#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "app/context.hpp"
#include "live/session.hpp"
#include "profile/seat_record.hpp"
#include "store/open_game.hpp"

namespace reversi {

/// A room that this tab is in. It ties a session to the relay, to its seat in the profile and to the stored games.
class LiveRoom {
 public:
  /// The profile must have the record.
  LiveRoom(Context& context, SeatRecord record, std::function<void()> onChange);
  LiveRoom(const LiveRoom&) = delete;
  LiveRoom& operator=(const LiveRoom&) = delete;

  live::Session& session() { return session_; }
  const live::Match& match() const { return session_.match(); }
  /// The game of the round in play. Null until it has been read.
  const OpenGame* current() const;
  std::string currentId() const { return record_.gameId(match().number()); }
  const SeatRecord& seat() const { return record_; }
  bool awaitsOwnMove() const;

  /// Takes in what another tab or a restore has stored.
  void takeInStoredSeat();
  /// The room has been left for good, since its seat was deleted or now has another key.
  bool isRetired() const { return retired_; }
  /// Takes in a message that came by link.
  void deliver(const std::string& sealed);
  /// This seat's state for a link, once the game goes by links. It is sealed ahead, since sharing cannot wait.
  const std::string& sealedState() const { return sealed_; }

 private:
  struct StoredRound {
    Ticket reading;
    std::unique_ptr<OpenGame> open;
    /// It was played with a guest who has since lost the seat, and has no copy yet.
    bool isDisplaced = false;
  };

  /// The same, with what other tabs have not got into the database yet.
  void recall();
  void save();
  void store(int round);
  /// The games of a guest who has lost the seat give way to the rival's, so each is kept as a game of its own.
  void keepDisplacedGames();
  void sealAhead();

  Context& context_;
  SeatRecord record_;
  std::function<void()> onChange_;
  bool retired_ = false;
  Ticket presence_;
  live::Session session_;
  std::map<int, StoredRound> rounds_;
  std::string confirmedGuest_;
  std::string sealedText_;
  std::string sealed_;
  Ticket sealing_;
  Ticket unsealing_;
};

}  // namespace reversi
