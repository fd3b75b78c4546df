#include <chrono>
#include <iomanip>
#include <ostream>

#include "notation/board_string.hpp"
#include "rules/perft.hpp"
#include "text/catalogue.hpp"
#include "tools/cli/command.hpp"

namespace reversi {
namespace {

class PerftCommand : public Command {
 public:
  void declare(Options& options) override {
    options.number("--depth", "Plies to count; a pass is one", depth_, 0, 500).required = true;
    options.rules("Count from this size's start (default 8)", rules_);
    options.add("--board", "STRING", "Count from this board string", [this](const std::string& text) {
      // --variant may come later, and only Octagon's boards have another number of cells.
      const auto position = readBoardString(text);
      if (!position && !readBoardString(text, Variant::Octagon)) throw CommandError(english()(position.error()));
      board_ = text;
    });
  }

  int run(Console& console) override {
    const Position start = startPosition();
    const auto began = std::chrono::steady_clock::now();
    const std::uint64_t leaves = perft(start, depth_);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began;
    console.out << "depth " << depth_ << ", " << std::fixed << std::setprecision(3) << elapsed.count() << " s, "
                << std::setprecision(0) << static_cast<double>(leaves) / std::max(elapsed.count(), 1e-6) / 1e6
                << " M leaves/s\n"
                << leaves << '\n';
    return 0;
  }

 private:
  Position startPosition() const {
    if (!board_) return Position::start(rules_.orDefault());
    const auto position = readBoardString(*board_, rules_.orDefault().variant());
    if (!position) throw CommandError(english()(position.error()));
    if (rules_.size && position->size() != *rules_.size) throw CommandError("--size does not match --board");
    return *position;
  }

  int depth_ = 0;
  RulesChoice rules_;
  std::optional<std::string> board_;
};

const bool perftRegistered =
    registerCommand<PerftCommand>("perft", "Count the leaves of the move tree", CommandGroup::Measuring);

}  // namespace
}  // namespace reversi
