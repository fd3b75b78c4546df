#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ports/files.hpp"
#include "profile/profile.hpp"
#include "store/repository.hpp"

namespace reversi {

/// Downloads one backup: the rows of the profile, and then the games. It ends with the callback, or when this object
/// does.
class BackupWriter {
 public:
  struct Result {
    /// None when no file was made.
    std::optional<int> games;
    /// Why a database could not be read. A file then holds only what the journal has, and its name says so.
    std::optional<Message> failure;
  };

  BackupWriter(GameDatabase& database, const Repository& repository, Profile& profile, Files& files, std::string day,
               std::function<void(Result)> onEnd);

 private:
  /// The one file that is being put together.
  struct Download {
    std::string name;
    int rowLines = 0;
    int gameLines = 0;
    /// A line holds every game under one id.
    int games = 0;
  };

  void begin(const char* nameEnding);
  void readRowsSince(Profile::Stamp stamp);
  void readGamesAfter(const std::string& key);
  void addRows(std::vector<std::string> texts);
  void addGames(const std::vector<GameDatabase::Entry>& entries);
  void addLines(const std::vector<std::string>& lines);
  void fail(const std::string& error);
  void finish(std::optional<Message> failure);
  /// `onEnd` may destroy the writer.
  void end(Result result);

  GameDatabase& database_;
  Profile& profile_;
  Files& files_;
  std::string day_;
  std::function<void(Result)> onEnd_;
  /// What the journals had at the start, by id, since it may reach a page that has been read already.
  std::map<std::string, Row> unsavedRows_;
  std::map<std::string, StoredGame> unsavedGames_;
  Download download_;
  Ticket reading_;
};

}  // namespace reversi
