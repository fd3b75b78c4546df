#pragma once

#include <atomic>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/time_manager.hpp"
#include "tools/cli/command.hpp"
#include "tools/engine_support/local_engine.hpp"

namespace reversi {

/// The engine's side of the NBoard protocol, version 2.
class NboardSession {
 public:
  /// While `stop` is set, searches end at once.
  NboardSession(EngineOptions options, std::ostream& out, const std::atomic<bool>& stop)
      : engine_(options), out_(out), stop_(stop) {}

  /// Blocks until the command is carried out. An unknown one is ignored, and a faulty one gets a `status` line.
  void execute(std::string_view line);

  /// The line's first word, in lower case.
  static std::string commandOf(std::string_view line);

 private:
  void set(std::string_view setting);
  void setGame(std::string_view ggf);
  void move(std::string_view text);
  void go();
  void hint(std::string_view count);
  void analyze();

  void chargeClock(Color side, std::string_view move);
  Request requestFor(Task task, const Position& position) const;
  /// Searches the latest position, and tells of its best `lines` after each iteration.
  Reply think(const Request& request, int lines);
  void say(const std::string& line);

  LocalEngine engine_;
  std::ostream& out_;
  const std::atomic<bool>& stop_;
  int depth_ = 12;
  /// The start, and the position after each move or pass. Empty after a game that could not be read.
  std::vector<Position> history_{Position()};
  ByColor<std::optional<TimeLeft>> clocks_;
};

}  // namespace reversi
