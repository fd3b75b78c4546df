#include <algorithm>
#include <cmath>
#include <iomanip>
#include <ostream>

#include "coach/review/story.hpp"
#include "notation/decoding.hpp"
#include "notation/move_text.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tools/coach/analyst.hpp"
#include "tools/coach/printing.hpp"
#include "tools/records/game_files.hpp"

namespace reversi::coach {
namespace {

constexpr std::size_t kLineMovesInTable = 6;

/// A forced move is its own best line.
std::vector<Square> bestLine(const MoveReport& move) {
  return move.analysis ? move.analysis->best.moves : std::vector{move.move};
}

const Reason* reasonOf(const MoveReport& move) { return move.isCostly() ? move.reason() : nullptr; }

Json moveJson(const MoveReport& move, Score after) {
  const Reason* reason = reasonOf(move);
  return Json::object({{"move", move.move.name()},
                       {"side", colorName(move.side())},
                       {"best", bestLine(move).front().name()},
                       {"loss", move.verdict ? move.verdict->loss : 0},
                       {"exact", move.analysis ? move.analysis->exact() : after.exact},
                       {"provisional", move.provisional},
                       {"grade", move.verdict ? Json(gradeName(move.verdict->grade)) : Json()},
                       {"why", reason != nullptr ? Json(tell(reason->sentences, english())) : Json()},
                       {"theme", reason != nullptr ? Json(themeName(reason->theme)) : Json()},
                       {"marks", squaresJson(reason != nullptr ? reason->marks : SquareSet())},
                       {"score", scoreJson(after)},
                       {"depth", move.analysis ? Json(move.analysis->depth) : Json()},
                       {"line", squaresJson(bestLine(move))},
                       {"playedLine", squaresJson(move.analysis ? move.analysis->played.moves : bestLine(move))}});
}

Json reportJson(const Report& report, Rules rules, int number) {
  const auto bySide = [&](const auto& value) {
    return Json::object({{"black", value(report.players.black)}, {"white", value(report.players.white)}});
  };
  const auto accuracy = [](const PlayerReport& player) {
    return player.accuracy ? Json(std::round(*player.accuracy * 10) / 10) : Json();
  };
  const auto losses = [](const PlayerReport& player) {
    return Json::object({{"opening", player.losses[0]}, {"middle", player.losses[1]}, {"endgame", player.losses[2]}});
  };
  std::vector<Json> moves;
  moves.reserve(report.moves.size());
  for (std::size_t i = 0; i < report.moves.size(); ++i)
    moves.push_back(moveJson(report.moves[i], *report.graph[i + 1]));
  return Json::object({{"accuracy", bySide(accuracy)},
                       {"moves", Json::array(moves)},
                       {"losses", bySide(losses)},
                       {"turningPoint", report.turningPoint ? Json(*report.turningPoint + 1) : Json()},
                       {"game", number},
                       {"size", rules.size()},
                       {"variant", variantName(rules.variant())},
                       {"engine", kEngineVersion}});
}

void printMove(std::ostream& out, const MoveReport& move, std::size_t number, Score after) {
  out << std::right << std::setw(3) << number << "  " << colorName(move.side()) << "  " << std::left << std::setw(4)
      << move.move.name() << std::right << std::setw(6) << scoreText(after) << std::setw(6);
  if (!move.verdict) {
    out << "" << (move.given ? "  given\n" : "  forced\n");
    return;
  }
  const bool isEstimate = move.verdict->loss > 0 && !move.analysis->exact();
  out << (isEstimate ? "~" : "") + std::to_string(move.verdict->loss) << "  ";
  if (move.verdict->grade == Grade::Best) {
    out << gradeName(Grade::Best) << '\n';
    return;
  }
  std::vector<Square> line = bestLine(move);
  line.resize(std::min(line.size(), kLineMovesInTable));
  out << std::left << std::setw(12) << gradeName(move.verdict->grade) << writeMoves(line, " ") << '\n';
  if (const Reason* reason = reasonOf(move)) out << "     " << tell(reason->sentences, english()) << '\n';
}

void printTable(std::ostream& out, const Report& report, const Game& record, int number) {
  out << "Game " << number;
  if (record.names != ByColor<std::string>{}) {
    const auto name = [](const std::string& player) { return player.empty() ? "?" : cleanLine(player); };
    out << ": " << name(record.names.black) << " v " << name(record.names.white);
  }
  out << "\nThe score is Black's lead after the move; ~ marks an estimate.\n\n"
      << "  #  side   move score  loss  grade       better line\n";
  for (std::size_t i = 0; i < report.moves.size(); ++i) printMove(out, report.moves[i], i + 1, *report.graph[i + 1]);
  out << '\n';
  for (const Color side : kColors) {
    const PlayerReport& player = report.players[side];
    out << (side == Color::Black ? "Black: " : "White: ");
    if (!player.accuracy) {
      out << "no graded moves\n";
      continue;
    }
    out << std::fixed << std::setprecision(1) << *player.accuracy << "% accuracy; discs lost: " << player.losses[0]
        << " in the opening, " << player.losses[1] << " in the middle, " << player.losses[2] << " in the endgame\n";
  }
  if (std::ranges::any_of(report.moves, &MoveReport::provisional))
    out << "These grades are provisional: the default review searches deeper.\n";
  out << english()(describeGame(report)) << "\n\n";
}

class ReviewCommand : public Command {
 public:
  void declare(Options& options) override {
    files_.declare(options);
    options.flag("--json", "Print one JSON object a game", json_);
    options.number("--passes", "How deep to go: 1 is quick, 3 the default, 5 the deepest", passes_, 1, kMostPasses);
    options.number("--given", "Leave this many opening moves ungraded (default: those that were dealt)", given_, 0,
                   std::int64_t{kMaxSize} * kMaxSize);
  }

  int run(Console& console) override {
    return files_.forEachGame(console, [&](const Game& record, int number) {
      const Report report =
          analyst_.review(record.copyUpTo(record.end, record.origin).tree, passes_, given_.value_or(record.givenMoves));
      if (json_) {
        console.out << reportJson(report, record.tree.rules(), number).dump() << '\n';
      } else {
        printTable(console.out, report, record, number);
      }
      console.out.flush();
    });
  }

 private:
  GameFiles files_;
  Analyst analyst_;
  bool json_ = false;
  int passes_ = kDefaultPasses;
  std::optional<int> given_;
};

const bool reviewRegistered =
    registerCommand<ReviewCommand>("review", "Grade each move of a file's games, and say why");

}  // namespace
}  // namespace reversi::coach
