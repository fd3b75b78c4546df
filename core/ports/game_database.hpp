#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ports/answer.hpp"
#include "ports/ticket.hpp"

namespace reversi {

/// Texts by key, as IndexedDB keeps them for all tabs. It knows nothing of what they say.
class GameDatabase {
 public:
  /// The error of a write for which there is no room.
  static constexpr const char* kFull = "QuotaExceededError";

  struct Entry {
    std::string key;
    std::string text;
    /// JSON, kept beside the text so that a list need not read that.
    std::string summary;
  };
  struct Change {
    /// An empty text removes the entry.
    Entry entry;
    /// The text that it replaces; empty for none.
    std::string was;
  };
  enum class Part { Summaries, Whole };

  virtual ~GameDatabase() = default;
  /// One text for each key, empty where there is none.
  virtual Ticket read(const std::vector<std::string>& keys, Answer<std::vector<std::string>> answer) = 0;
  /// Makes all the changes or none. False when a text is no longer what it `was`.
  virtual Ticket write(const std::vector<Change>& changes, Answer<bool> answer) = 0;
  /// The next entries, in the order of their keys.
  virtual Ticket list(const std::string& after, int count, Part part, Answer<std::vector<Entry>> answer) = 0;
  /// Asks the browser never to clear the database to make room. True when it agrees.
  virtual Ticket protect(Answer<bool> answer) = 0;
};

}  // namespace reversi
