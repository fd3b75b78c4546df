#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ports/files.hpp"
#include "store/repository.hpp"

namespace reversi {

/// Downloads one backup. It ends with the callback, or when this object does.
class BackupWriter {
 public:
  struct Result {
    /// None when no file was made.
    std::optional<int> games;
    /// Why the database could not be read. A file then holds only the journal's games, and its name says so.
    std::optional<Message> failure;
  };

  /// `contents` are the header's fields beside its format and version.
  BackupWriter(GameDatabase& database, const Repository& repository, Files& files, const std::string& day,
               std::vector<Json::Field> contents, std::function<void(Result)> onEnd);

 private:
  void readAfter(const std::string& key);
  void addPage(const std::vector<GameDatabase::Entry>& entries);
  void addLines(const std::vector<std::string>& lines);
  void finish(std::optional<Message> failure);
  /// `onEnd` may destroy the writer.
  void end(Result result);

  GameDatabase& database_;
  Files& files_;
  std::string name_;
  std::string header_;
  /// The journal's games as they were at the start, since they may reach a page that has been read already.
  std::map<std::string, StoredGame> unsaved_;
  std::function<void(Result)> onEnd_;
  bool begun_ = false;
  int lines_ = 0;
  int games_ = 0;
  Ticket reading_;
};

}  // namespace reversi
