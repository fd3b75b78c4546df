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
    options.size("Count from this size's start (default 8)", size_);
    options.add("--board", "STRING", "Count from this board string", [this](const std::string& text) {
      const auto position = readBoardString(text);
      if (!position) throw CommandError(english()(position.error()));
      board_ = *position;
    });
  }

  int run(Console& console) override {
    if (board_ && size_ && board_->size() != *size_) throw CommandError("--size does not match --board");
    const auto began = std::chrono::steady_clock::now();
    const std::uint64_t leaves = perft(board_.value_or(Position::start(size_.value_or(kDefaultSize))), depth_);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began;
    console.out << "depth " << depth_ << ", " << std::fixed << std::setprecision(3) << elapsed.count() << " s, "
                << std::setprecision(0) << static_cast<double>(leaves) / std::max(elapsed.count(), 1e-6) / 1e6
                << " M leaves/s\n"
                << leaves << '\n';
    return 0;
  }

 private:
  int depth_ = 0;
  std::optional<int> size_;
  std::optional<Position> board_;
};

const bool perftRegistered =
    registerCommand<PerftCommand>("perft", "Count the leaves of the move tree", CommandGroup::Measuring);

}  // namespace
}  // namespace reversi
