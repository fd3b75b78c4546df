#include <cmath>
#include <fstream>
#include <iomanip>
#include <sstream>

#include "notation/move_text.hpp"
#include "text/strings.hpp"
#include "tools/cli/command.hpp"
#include "tools/match/openings.hpp"
#include "tools/match/referee.hpp"
#include "tools/match/tally.hpp"

namespace reversi {
namespace {

/// ln(0.95 / 0.05): both kinds of wrong verdict have a chance of 5%.
constexpr double kSprtBound = 2.944;
constexpr int kMostForfeits = 3;

struct Contestant {
  GtpProgram program;
  double thinkingSeconds = 0;
  double slowestMove = 0;
  int forfeits = 0;
};

std::string summaryOf(const Tally& tally) {
  const auto [low, high] = tally.interval();
  std::ostringstream text;
  text << std::fixed << std::setprecision(1) << tally.games() << " games: +" << tally.wins() << " =" << tally.draws()
       << " -" << tally.losses() << ", score " << 100 * tally.score() << "% (95%: " << 100 * low << " to " << 100 * high
       << "), " << std::showpos << tally.meanMargin() << " discs a game, Elo " << std::setprecision(0)
       << eloOf(tally.score());
  return text.str();
}

class MatchCommand : public Command {
 public:
  void declare(Options& options) override {
    options.text("FIRST", "COMMAND", "A shell command that speaks GTP; the score is this one's", commands_[0])
        .required = true;
    options.text("SECOND", "COMMAND", "Its opponent", commands_[1]).required = true;
    options.rules("Board size (default 8)", rules_);
    options.number("--games", "Rounded up to pairs: an opening is played with each colour (default 100)", games_, 1,
                   10'000'000);
    options.flag("--from-start", "Play from the standard start, not from balanced openings", fromStart_);
    options.number("--longer", "Add so many moves to the openings, to make them rarer (default 0)", extraMoves_, 0, 12);
    options.add("--sprt", "ELO0,ELO1", "Stop once it is clear which is nearer the first's lead",
                [this](const std::string& text) {
                  const auto parts = split(text, ',');
                  const auto low = parseInt(parts.front());
                  const auto high = parseInt(parts.back());
                  if (parts.size() != 2 || !low || !high || *low >= *high)
                    throw CommandError("expected two rising numbers, as in 0,10");
                  sprt_ = {*low, *high};
                });
    options.number("--timeout-ms", "A program that is silent for so long forfeits the game (default 60000)", timeout_,
                   1, 86'400'000);
    options.text("--record", "FILE", "Write each game's moves to a line of this file", recordPath_);
    options.seed(seed_);
  }

  int run(Console& console) override {
    if (!recordPath_.empty()) record_.open(recordPath_);
    if (!record_) throw CommandError("cannot write " + recordPath_);
    const std::chrono::milliseconds patience(timeout_);
    Contestant first{{commands_[0], patience}};
    Contestant second{{commands_[1], patience}};
    Openings openings(rules_.orDefault(), extraMoves_, seed_.value_or(1));

    Tally tally;
    auto lastShown = std::chrono::steady_clock::now();
    while (tally.games() < games_ && !isDecided(tally) && std::max(first.forfeits, second.forfeits) < kMostForfeits) {
      const std::vector<Square> opening = fromStart_ ? std::vector<Square>() : openings.next();
      const int asBlack = playGame({&first, &second}, opening, console);
      tally.addPair(asBlack, -playGame({&second, &first}, opening, console));
      if (const auto now = std::chrono::steady_clock::now(); now - lastShown > std::chrono::seconds(2)) {
        console.err << summaryOf(tally) << '\n' << std::flush;
        lastShown = now;
      }
    }

    for (Contestant* contestant : {&first, &second}) showEffort(*contestant, tally.games(), console.out);
    if (sprt_) showVerdict(tally, console.out);
    console.out << summaryOf(tally) << '\n';
    const int forfeits = first.forfeits + second.forfeits;
    if (forfeits > 0) throw CommandError("games lost by forfeit: " + std::to_string(forfeits));
    return 0;
  }

 private:
  double evidence(const Tally& tally) const { return tally.logLikelihoodRatio(sprt_->first, sprt_->second); }
  bool isDecided(const Tally& tally) const {
    return sprt_ && tally.games() > 0 && std::abs(evidence(tally)) >= kSprtBound;
  }

  /// Returns Black's margin.
  int playGame(const ByColor<Contestant*>& sides, const std::vector<Square>& opening, Console& console) {
    const GameRecord game = refereeGame({&sides.black->program, &sides.white->program}, rules_.orDefault(), opening);
    for (const Color color : kColors) {
      sides[color]->thinkingSeconds += game.thinkingSeconds[color];
      sides[color]->slowestMove = std::max(sides[color]->slowestMove, game.slowestMove[color]);
    }
    if (game.forfeit) {
      Contestant& loser = *sides[game.forfeit->side];
      ++loser.forfeits;
      console.err << "forfeit: " << loser.program.command() << ' ' << game.forfeit->reason
                  << (game.moves.empty() ? "" : " (moves: " + writeMoves(game.moves) + ')') << '\n'
                  << std::flush;
    }
    if (record_.is_open()) record_ << writeMoves(game.moves) << '\n' << std::flush;
    return game.margin;
  }

  static void showEffort(Contestant& contestant, int games, std::ostream& out) {
    contestant.program.stop();
    out << contestant.program.command() << ": " << std::fixed << std::setprecision(3)
        << contestant.thinkingSeconds / games << " s a game (" << contestant.program.processorSeconds() / games
        << " s of processor time), slowest move " << contestant.slowestMove << " s\n";
  }

  void showVerdict(const Tally& tally, std::ostream& out) const {
    const double ratio = evidence(tally);
    out << "SPRT: log-likelihood ratio " << std::setprecision(2) << ratio << ", ";
    if (isDecided(tally)) {
      out << "the lead is nearer " << (ratio > 0 ? sprt_->second : sprt_->first) << " Elo\n";
    } else {
      out << "undecided\n";
    }
  }

  std::array<std::string, 2> commands_;
  RulesChoice rules_;
  int games_ = 100;
  bool fromStart_ = false;
  int extraMoves_ = 0;
  std::optional<std::pair<int, int>> sprt_;
  int timeout_ = 60000;
  std::string recordPath_;
  std::ofstream record_;
  std::optional<std::uint64_t> seed_;
};

const bool matchRegistered =
    registerCommand<MatchCommand>("match", "Play two GTP programs against each other", CommandGroup::Measuring);

}  // namespace
}  // namespace reversi
