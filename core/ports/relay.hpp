#pragma once

#include <string>
#include <vector>

#include "ports/answer.hpp"
#include "ports/ticket.hpp"

namespace reversi {

/// Signs and seals texts, and carries them through the site's brokers. It knows nothing of what they say. What
/// arrives comes back to `LiveRooms`, by the room's name.
class Relay {
 public:
  struct Keys {
    /// Of the public key.
    std::string fingerprint;
    std::string signingKey;
    /// Fresh, for whoever makes an invitation.
    std::string secret;
  };
  struct Letter {
    /// The fingerprint of the key that signed it.
    std::string author;
    std::string text;
  };

  virtual ~Relay() = default;
  /// The brokers' host names. It contacts none of them.
  virtual Ticket listBrokers(Answer<std::vector<std::string>> answer) = 0;
  virtual Ticket makeKeys(Answer<Keys> answer) = 0;
  /// Stays connected until the ticket is dropped. The topic and the seal derive from `invitation`.
  virtual Ticket enter(const std::string& room, const std::string& invitation, const std::string& signingKey,
                       const std::string& farewell) = 0;
  virtual void post(const std::string& room, const std::string& text, bool retain) = 0;
  /// The same sealed message, as text for a link.
  virtual Ticket seal(const std::string& room, const std::string& text, Answer<std::string> answer) = 0;
  virtual Ticket unseal(const std::string& room, const std::string& sealed, Answer<Letter> answer) = 0;
  /// Rows of "0" and "1", where "1" is dark.
  virtual Ticket makeQrCode(const std::string& text, Answer<std::vector<std::string>> answer) = 0;
};

}  // namespace reversi
