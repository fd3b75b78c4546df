#include "tools/match/referee.hpp"

#include "text/strings.hpp"

namespace reversi {
namespace {

class Referee {
 public:
  Referee(const ByColor<GtpProgram*>& players, Rules rules) : players_(players), position_(Position::start(rules)) {}

  GameRecord play(const std::vector<Square>& opening) {
    for (const Color side : kColors) {
      ask(side, "boardsize " + std::to_string(position_.size()));
      ask(side, "clear_board");
    }
    while (!record_.forfeit && !position_.isOver()) {
      if (position_.mustPass()) announcePass();
      const std::size_t number = record_.moves.size();
      const bool given = number < opening.size();
      const std::optional<Square> move = given ? opening[number] : askForMove();
      if (!move) break;
      const std::string played = "play " + moverName() + ' ' + move->name();
      if (given) ask(position_.toMove(), played);
      ask(opposite(position_.toMove()), played);
      record_.moves.push_back(*move);
      position_ = position_.after(*move);
    }
    const int squares = position_.rules().squareCount();
    record_.margin = position_.margin(Color::Black);
    if (record_.forfeit) record_.margin = record_.forfeit->side == Color::Black ? -squares : squares;
    return record_;
  }

 private:
  std::string moverName() const { return std::string(colorName(position_.toMove())); }

  std::optional<std::string> ask(Color side, const std::string& question) {
    if (record_.forfeit) return std::nullopt;
    const auto answer = players_[side]->ask(question);
    if (answer) return *answer;
    record_.forfeit = {side, answer.error()};
    return std::nullopt;
  }

  /// Some programs must be told of a pass, and others refuse to be, so a refusal is no fault.
  void announcePass() {
    for (const Color side : kColors) {
      const auto answer = players_[side]->ask("play " + moverName() + " pass");
      if (!players_[side]->isRunning()) record_.forfeit = {side, answer.error()};
    }
    position_ = position_.afterPass();
  }

  std::optional<Square> askForMove() {
    const Color side = position_.toMove();
    const auto began = std::chrono::steady_clock::now();
    const auto answer = ask(side, "genmove " + moverName());
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    record_.thinkingSeconds[side] += seconds;
    record_.slowestMove[side] = std::max(record_.slowestMove[side], seconds);
    if (!answer) return std::nullopt;
    const auto move = Square::parse(*answer);
    if (move && !position_.whyIllegal(*move)) return move;
    record_.forfeit = {
        side, lowerCase(*answer) == "resign" ? "resigned" : "played \"" + excerpt(*answer) + "\", which is illegal"};
    return std::nullopt;
  }

  ByColor<GtpProgram*> players_;
  Position position_;
  GameRecord record_;
};

}  // namespace

GameRecord refereeGame(const ByColor<GtpProgram*>& players, Rules rules, const std::vector<Square>& opening) {
  return Referee(players, rules).play(opening);
}

}  // namespace reversi
