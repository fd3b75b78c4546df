#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "app/context.hpp"
#include "live/session.hpp"
#include "store/open_game.hpp"

namespace reversi {

/// What this device needs to come back to a room. It is a document of the device's storage, and part of a backup.
struct RoomRecord {
  static constexpr int kVersion = 1;

  /// The games of the room have ids that begin with it.
  std::string name;
  live::Invitation invitation;
  std::string fingerprint;
  std::string signingKey;
  Milliseconds visited = 0;
  Json session;

  static std::optional<RoomRecord> fromJson(const Json& json);
  static std::optional<RoomRecord> load(Storage& storage, const std::string& name);
  static std::vector<RoomRecord> loadAll(Storage& storage);
  Json toJson() const;
  void save(Storage& storage) const;
  void remove(Storage& storage) const;

  live::Match match() const;
  std::string gameId(int round) const { return name + '-' + std::to_string(round); }
  static std::string nameIn(const std::string& gameId) { return gameId.substr(0, gameId.rfind('-')); }
};

/// A room that this tab is in. It ties a session to the relay, to the device's storage and to the stored games.
class LiveRoom {
 public:
  LiveRoom(Context& context, RoomRecord record, std::function<void()> onChange);
  LiveRoom(const LiveRoom&) = delete;
  LiveRoom& operator=(const LiveRoom&) = delete;

  live::Session& session() { return session_; }
  const live::Match& match() const { return session_.match(); }
  /// The game of the round in play. Null until it has been read.
  const OpenGame* current() const;
  std::string currentId() const { return record_.gameId(match().number()); }
  bool awaitsOwnMove() const;

  /// Takes in what another tab or a restore has stored.
  void recall();
  /// Leaves for good, since the device's record now has another key.
  void retire();
  bool isRetired() const { return retired_; }
  /// Takes in a message that came by link.
  void deliver(const std::string& sealed);
  /// This seat's state for a link, once the game goes by links. It is sealed ahead, since sharing cannot wait.
  const std::string& sealedState() const { return sealed_; }

 private:
  struct StoredRound {
    Ticket reading;
    std::unique_ptr<OpenGame> open;
  };

  void changed();
  void store(int round);
  void sealAhead();

  Context& context_;
  RoomRecord record_;
  std::function<void()> onChange_;
  bool retired_ = false;
  Ticket presence_;
  live::Session session_;
  std::map<int, StoredRound> rounds_;
  std::string sealedText_;
  std::string sealed_;
  Ticket sealing_;
  Ticket unsealing_;
};

}  // namespace reversi
