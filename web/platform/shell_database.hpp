#pragma once

#include "platform/shell.hpp"
#include "ports/game_database.hpp"
#include "ports/profile_database.hpp"

namespace reversi {

/// IndexedDB, through shell/database.
class ShellDatabase : public GameDatabase, public ProfileDatabase {
 public:
  explicit ShellDatabase(Shell& shell) : shell_(shell) {}

  Ticket read(const std::vector<std::string>& keys, Answer<std::vector<std::string>> answer) override;
  Ticket write(const std::vector<GameDatabase::Change>& changes, Answer<bool> answer) override;
  Ticket list(const std::string& after, int count, Part part, Answer<std::vector<Entry>> answer) override;
  Ticket protect(Answer<bool> answer) override;

  Ticket readRows(const std::vector<std::string>& ids, Answer<std::vector<std::string>> answer) override;
  Ticket writeRows(const std::vector<ProfileDatabase::Change>& changes, Answer<bool> answer) override;
  Ticket rowsSince(const std::string& collection, Stamp stamp, int count, Answer<Page> answer) override;

 private:
  Shell& shell_;
};

}  // namespace reversi
