#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/time_manager.hpp"
#include "rules/random.hpp"
#include "tools/engine_support/local_engine.hpp"

namespace reversi {

/// One side of a conversation in the Go Text Protocol, version 2, as Othello programs speak it: rows count from the
/// top, and column i is used. Passes may be sent or left out.
class GtpSession {
 public:
  GtpSession(EngineOptions options, Level level, const Limits& limits, std::uint64_t seed)
      : engine_(options), level_(level), limits_(limits), random_(seed) {}

  /// The whole response, or nothing for a blank line or a comment.
  std::string respond(std::string_view line);
  void useBook() { engine_.usesBook = true; }
  /// Before the first command. A variant takes only its own board size.
  void playVariant(Variant variant);
  bool hasQuit() const { return hasQuit_; }

 private:
  using Arguments = std::vector<std::string>;
  /// A refusal says why.
  using Answer = std::expected<std::string, std::string>;

  struct Handler {
    std::string_view name;
    std::size_t arguments;
    Answer (*run)(GtpSession&, const Arguments&);
    /// How many more it may be given.
    std::size_t optionalArguments = 0;
  };

  static const std::vector<Handler>& handlers();

  Answer execute(const std::string& name, const Arguments& arguments);
  Answer restart(Rules rules);
  Answer setBoardSize(int size);
  Answer play(const std::string& color, const std::string& vertex);
  Answer chooseMove(const std::string& color);
  Answer undo();
  Answer finalScore() const;
  Answer playOwnMove(const std::string& color);
  Answer load(const Arguments& arguments);
  Answer setTimeControl(const Arguments& arguments);
  Answer setTimeLeft(const Arguments& arguments);
  /// The position with that colour to move, if the rules give it the turn.
  std::expected<Position, std::string> turnOf(const std::string& color) const;
  Limits limitsFor(const Position& position) const;

  LocalEngine engine_;
  Level level_;
  Limits limits_;
  Random random_;
  Variant variant_ = Variant::Standard;
  std::vector<Position> history_{Position()};
  /// What each clock shows as a game begins.
  std::optional<TimeLeft> timeControl_;
  ByColor<std::optional<TimeLeft>> clocks_;
  bool hasQuit_ = false;
};

}  // namespace reversi
