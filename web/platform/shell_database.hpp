#pragma once

#include "platform/shell.hpp"
#include "ports/game_database.hpp"

namespace reversi {

/// IndexedDB, through shell/games.
class ShellDatabase : public GameDatabase {
 public:
  explicit ShellDatabase(Shell& shell) : shell_(shell) {}

  Ticket read(const std::vector<std::string>& keys, Answer<std::vector<std::string>> answer) override;
  Ticket write(const std::vector<Change>& changes, Answer<bool> answer) override;
  Ticket list(const std::string& after, int count, Part part, Answer<std::vector<Entry>> answer) override;
  Ticket protect(Answer<bool> answer) override;

 private:
  Shell& shell_;
};

}  // namespace reversi
