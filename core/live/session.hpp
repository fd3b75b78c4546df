#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "live/match.hpp"
#include "ports/clock.hpp"

namespace reversi::live {

/// The longest text of a message, before it is sealed.
inline constexpr std::size_t kMostMessageBytes = 24'000;

/// A visit to a room: a `Match`, with what takes time. It says when to send what, sees who is there, and runs the
/// clocks.
class Session {
 public:
  /// How long after the other side's time has run out it is claimed. That allows for the network's delay.
  static constexpr Milliseconds kGrace = 5000;

  enum class Reach { Trying, Reached, None };
  enum class Route { Broker, Link };
  struct Outlet {
    /// Brokers keep the last text to `retain` from each author, for those who come later.
    std::function<void(const std::string& text, bool retain)> send;
    /// There is something new to save and show.
    std::function<void()> changed;
    /// Called before the session acts, to `merge` what other tabs have saved.
    std::function<void()> recall = [] {};
    /// Calls back once `recall` is sure to have all that they have saved. The session waits for it before it gives up
    /// on time.
    std::function<Ticket(const std::function<void()>&)> readAfresh = [](const std::function<void()>& then) {
      then();
      return Ticket();
    };
  };

  Session(Match match, Clock& clock, Outlet outlet);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const Match& match() const { return match_; }
  Reach reach() const { return reach_; }
  bool isPresent(Role role) const;
  /// There is no broker, or the other side's last word came by link.
  bool goesByLink() const { return reach_ == Reach::None || byLink_; }
  /// A seat speaks a later version of the protocol.
  bool hasMetNewer() const { return metNewer_; }
  /// The clock of the side to move is running now.
  bool isTicking() const;
  /// As they stand now. There must be a time control.
  GameClock clocks() const;

  /// Commands. One that does not apply does nothing.
  void join(std::string_view name);
  void play(Square square);
  /// Anything but a move.
  void act(Act::Kind kind);
  void askForRematch();
  void refuseRematch();
  void say(Phrase phrase);

  /// A broker has been reached, perhaps one of several, or the last has been lost.
  void setReached(bool reached);
  /// `author` is the fingerprint of the key that signed the text.
  void receive(const std::string& author, std::string_view text, Route route = Route::Broker);
  /// This seat's whole state, as a link may carry it too. Empty without a seat.
  const std::string& letter() const { return letter_; }
  /// For a broker to send when the connection ends.
  static std::string farewell();

  Json save() const;
  void merge(const Json& saved);

 private:
  void command(const std::function<bool()>& change);
  void receiveState(const std::string& author, std::string_view text, const Json& message, Route route);
  void receiveSignal(const std::string& author, const Json& message, bool isPing);
  /// Follows any change of the match: restarts the turn's clock, answers what needs no player, and tells the outlet.
  void settle();
  void publish();
  void signal(const char* type);
  void startClockBy(Milliseconds began);
  Milliseconds waited() const { return began_ ? clock_.now() - *began_ : 0; }
  /// What the side to move has left, this far into its turn. It goes below zero.
  Milliseconds moverTimeAfter(Milliseconds spent) const;
  Milliseconds moverTime() const { return moverTimeAfter(waited()); }
  bool isOwnTurn() const;
  bool hasRunOutOfTime() const;
  void schedule();
  void wake();

  Match match_;
  Clock& clock_;
  Outlet outlet_;
  Reach reach_ = Reach::Trying;
  Milliseconds reachedAt_ = 0;
  bool byLink_ = false;
  bool metNewer_ = false;
  std::array<std::optional<Milliseconds>, 2> heardAt_;
  std::string sum_;
  std::string letter_;
  /// The last state that was taken in, with its author. Every broker brings it again.
  std::string lastState_;
  Json published_;
  /// When this seat's state was last published, until a broker has sent it back.
  std::optional<Milliseconds> unconfirmedSince_;
  Milliseconds signalledAt_ = 0;
  std::optional<Milliseconds> servedWatcherAt_;
  std::string turn_;
  /// One's own turn begins when it is seen, and the other side's when a broker has it.
  std::optional<Milliseconds> began_;
  Ticket timer_;
  Ticket readingAfresh_;
};

}  // namespace reversi::live
