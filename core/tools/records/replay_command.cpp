#include <ostream>

#include "notation/decoding.hpp"
#include "notation/openings.hpp"
#include "text/catalogue.hpp"
#include "text/json.hpp"
#include "tools/records/game_files.hpp"

namespace reversi {
namespace {

std::string_view reasonName(Ending::Reason reason) {
  if (reason == Ending::Reason::Other) return "other";
  return reason == Ending::Reason::Time ? "time" : "resignation";
}

std::string openingName(const Game& game) {
  const auto opening = openingOf(game.tree, game.end);
  return opening ? english()(opening->key) : "";
}

Json textOrNull(const std::string& text) { return text.empty() ? Json() : Json(cleanText(text)); }

Json toJson(const Game& record, int number) {
  const Position& last = record.lastPosition();
  std::vector<Json> moves;
  for (const Square move : record.moves()) moves.emplace_back(move.name());
  const auto winner = record.winner();
  return Json::object({
      {"size", last.size()},
      {"moves", Json::array(moves)},
      {"black", last.count(Color::Black)},
      {"white", last.count(Color::White)},
      {"margin", last.isOver() ? Json(last.margin(Color::Black)) : Json()},
      {"over", last.isOver()},
      {"game", number},
      {"players", Json::object({{"black", textOrNull(record.names.black)}, {"white", textOrNull(record.names.white)}})},
      {"date", textOrNull(record.date)},
      {"event", textOrNull(record.event)},
      {"opening", textOrNull(openingName(record))},
      {"winner", winner ? Json(colorName(*winner)) : Json()},
      {"ending", record.ending ? Json(reasonName(record.ending->reason)) : Json()},
      {"given", record.givenMoves},
      {"variant", variantName(last.rules().variant())},
  });
}

std::string describeResult(const Game& record) {
  if (!record.isFinished()) return "unfinished";
  const auto winner = record.winner();
  if (!winner) return "drawn";
  std::string wins = *winner == Color::Black ? "Black wins" : "White wins";
  if (!record.ending) return wins + " by " + std::to_string(record.lastPosition().margin(*winner));
  if (record.ending->reason == Ending::Reason::Other) return wins;
  return wins + (record.ending->reason == Ending::Reason::Time ? " on time" : " by resignation");
}

void printSummary(std::ostream& out, const Game& record, int number) {
  const Position& last = record.lastPosition();
  const auto name = [](const std::string& player) { return player.empty() ? "?" : cleanLine(player); };
  const int moves = record.last().number;
  out << "Game " << number << ": ";
  if (record.names != ByColor<std::string>{}) {
    out << name(record.names.black) << " v " << name(record.names.white) << ", ";
  }
  out << last.size() << 'x' << last.size();
  if (!last.rules().isStandard()) out << ' ' << last.rules().name();
  out << ", " << moves << (moves == 1 ? " move, " : " moves, ") << last.count(Color::Black) << '-'
      << last.count(Color::White) << ", " << describeResult(record);
  if (const std::string opening = openingName(record); !opening.empty()) out << " (" << opening << ')';
  out << '\n';
}

class ReplayCommand : public Command {
 public:
  void declare(Options& options) override {
    files_.declare(options);
    options.flag("--json", "Print one JSON object a game", json_);
  }

  int run(Console& console) override {
    return files_.forEachGame(console, [&](const Game& record, int number) {
      if (!json_) return printSummary(console.out, record, number);
      console.out << toJson(record, number).dump() << '\n';
    });
  }

 private:
  GameFiles files_;
  bool json_ = false;
};

const bool replayRegistered = registerCommand<ReplayCommand>("replay", "Replay a file's games and print their results");

}  // namespace
}  // namespace reversi
