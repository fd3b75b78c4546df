#pragma once

#include <map>

#include "app/games/game_list.hpp"
#include "app/games/import_box.hpp"
#include "core/app/fake_tab.hpp"

namespace reversi {

/// The database that the tabs of one browser share.
struct FakeDatabase {
  struct Entry {
    std::string game;
    Json summary;
  };

  FakeBrowser browser;
  std::map<std::string, Entry> entries;
  /// Every write fails with this error, unless it is empty.
  std::string writeError;
};

/// A library on its own in a tab, with the part of shell/games played here.
class LibraryTab {
 public:
  using Files = std::vector<std::pair<std::string, std::string>>;

  explicit LibraryTab(FakeDatabase& database);

  /// Handles what has been asked so far, and runs the timers that are due. False when there was nothing to do.
  bool step();
  void settle();
  void offer(const Files& files);
  /// These two settle, and return the report with its faults.
  std::string import(const Files& files);
  std::string paste(const std::string& text);
  /// Shows the Games tab, and returns its rows as they are spoken.
  std::vector<std::string> rows();
  std::string backup();
  KeptGame load(const std::string& id);
  std::string notices() const;

  FakeStore tabStore;
  Context context;
  Library library;
  std::vector<KeptGame> opened;
  std::vector<std::string> effectTypes;

 private:
  void handle(const Json& effect);
  void write(const Json& question, const std::vector<Json>& changes, const Json& value = {});
  void answer(const Json& question, const Json& value);
  std::string report();

  FakeDatabase& database_;
  Files files_;
  std::vector<Json> staged_;
  std::map<std::string, FakeDatabase::Entry> deleted_;
  std::string backup_;
};

/// A person as Black against that level.
Game playedGame(const std::string& id, std::string_view moves, Level level = {5}, int size = kDefaultSize);

}  // namespace reversi
