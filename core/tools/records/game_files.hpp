#pragma once

#include <functional>
#include <optional>
#include <string>

#include "notation/read_game.hpp"
#include "tools/cli/command.hpp"

namespace reversi {

/// The arguments of a command that reads games: FILE, --size, --variant, --encoding and --legal-part.
class GameFiles {
 public:
  void declare(Options& options);
  /// As --size and --variant gave them.
  std::optional<Rules> rules() const { return rules_.named(); }

  /// Calls `use` with each game and its number in the file, and reports each fault on standard error. Returns the exit
  /// status, which is 1 after any fault.
  int forEachGame(Console& console, const std::function<void(const Game&, int)>& use) const;

 private:
  using Use = std::function<void(const Game&, int)>;

  std::string readFile(Console& console) const;
  int forEachRecord(std::string bytes, Console& console, const Use& use) const;

  std::string path_;
  std::string encoding_;
  RulesChoice rules_;
  bool legalPart_ = false;
};

}  // namespace reversi
