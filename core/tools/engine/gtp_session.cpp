#include "tools/engine/gtp_session.hpp"

#include <algorithm>
#include <sstream>

#include "notation/board_string.hpp"
#include "notation/move_text.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tools/cli/command.hpp"

namespace reversi {
namespace {

std::optional<Color> colorOf(const std::string& word) {
  if (word == "b") return Color::Black;
  return word == "w" ? Color::White : parseColor(word);
}

std::string boardText(const Position& position) {
  const auto size = static_cast<std::size_t>(position.size());
  const std::string cells = writeBoardString(position);
  std::string text = std::string(colorName(position.toMove())) + " to move\n  ";
  for (std::size_t column = 0; column < size; ++column) text += {' ', static_cast<char>('a' + column)};
  for (std::size_t row = 0; row < size; ++row) {
    text += (row < 9 ? "\n " : "\n") + std::to_string(row + 1);
    for (const char cell : cells.substr(row * size, size)) text += {' ', cell};
  }
  return text;
}

}  // namespace

const std::vector<GtpSession::Handler>& GtpSession::handlers() {
  using S = GtpSession&;
  using A = const Arguments&;
  static const std::vector<Handler> all{
      {"protocol_version", 0, [](S, A) -> Answer { return "2"; }},
      {"name", 0, [](S, A) -> Answer { return "Reversi"; }},
      {"version", 0, [](S, A) -> Answer { return std::to_string(kEngineVersion); }},
      {"known_command", 1,
       [](S, A words) -> Answer {
         return std::ranges::count(handlers(), words[0], &Handler::name) > 0 ? "true" : "false";
       }},
      {"list_commands", 0,
       [](S, A) -> Answer {
         std::vector<std::string> names;
         for (const Handler& handler : handlers()) names.emplace_back(handler.name);
         return join(names, "\n");
       }},
      {"quit", 0,
       [](S self, A) -> Answer {
         self.hasQuit_ = true;
         return "";
       }},
      {"boardsize", 1, [](S self, A words) { return self.restart(parseInt(words[0]).value_or(0)); }},
      {"clear_board", 0, [](S self, A) { return self.restart(self.history_.back().size()); }},
      {"komi", 1, [](S, A) -> Answer { return ""; }},
      {"play", 2, [](S self, A words) { return self.play(words[0], words[1]); }},
      {"genmove", 1,
       [](S self, A words) {
         Answer move = self.chooseMove(words[0]);
         if (move) self.play(words[0], *move).value();
         return move;
       }},
      {"reg_genmove", 1, [](S self, A words) { return self.chooseMove(words[0]); }},
      {"undo", 0, [](S self, A) { return self.undo(); }},
      {"showboard", 0, [](S self, A) -> Answer { return boardText(self.history_.back()); }},
      {"final_score", 0, [](S self, A) { return self.finalScore(); }},
      {"time_settings", 3,
       [](S self, A words) {
         // With no main time, the period's applies. A period for no moves means that there is no limit.
         const bool periods = words[0] == "0";
         const std::string moves = periods ? words[2] : "0";
         Answer answer = self.setClock("b", words[periods ? 1 : 0], moves);
         if (answer) self.clocks_.white = self.clocks_.black;
         if (answer && words[1] != "0" && words[2] == "0") self.clocks_ = {};
         return answer;
       }},
      {"time_left", 3, [](S self, A words) { return self.setClock(words[0], words[1], words[2]); }},
      {"list_games", 0, [](S, A) -> Answer { return "Othello"; }},
      {"set_game", 1,
       [](S, A words) -> Answer {
         if (words[0] != "othello" && words[0] != "reversi") return std::unexpected("unsupported game");
         return "";
       }},
  };
  return all;
}

std::string GtpSession::respond(std::string_view line) {
  std::istringstream stream(lowerCase(line.substr(0, line.find('#'))));
  Arguments words;
  for (std::string word; stream >> word;) words.push_back(word);
  if (words.empty()) return "";
  const auto takeFirst = [&words] {
    std::string first = words.empty() ? "" : words.front();
    if (!words.empty()) words.erase(words.begin());
    return first;
  };
  const std::string id = std::ranges::all_of(words.front(), isDigit) ? takeFirst() : "";
  const std::string name = takeFirst();
  const Answer answer = execute(name, words);
  return (answer ? '=' : '?') + id + ' ' + (answer ? *answer : answer.error()) + "\n\n";
}

GtpSession::Answer GtpSession::execute(const std::string& name, const Arguments& arguments) {
  const auto handler = std::ranges::find(handlers(), name, &Handler::name);
  if (handler == handlers().end()) return std::unexpected("unknown command");
  if (arguments.size() != handler->arguments) {
    return std::unexpected("syntax error: wrong number of arguments (expected " + std::to_string(handler->arguments) +
                           ')');
  }
  try {
    return handler->run(*this, arguments);
  } catch (const CommandError& error) {
    return std::unexpected(error.what());
  }
}

GtpSession::Answer GtpSession::restart(int size) {
  if (!isBoardSize(size)) return std::unexpected("unacceptable size");
  history_ = {Position::start(size)};
  return "";
}

std::expected<Position, std::string> GtpSession::turnOf(const std::string& color) const {
  const auto side = colorOf(color);
  if (!side) return std::unexpected("syntax error: \"" + excerpt(color) + "\" is not a colour");
  const Position& position = history_.back();
  if (*side == position.toMove()) return position;
  if (position.legalMoves().empty()) return position.afterPass();
  return std::unexpected("illegal move: it is " + std::string(colorName(position.toMove())) + "'s turn");
}

GtpSession::Answer GtpSession::play(const std::string& color, const std::string& vertex) {
  const auto position = turnOf(color);
  if (!position) return std::unexpected(position.error());
  if (vertex == "pass") {
    if (!position->legalMoves().empty()) return std::unexpected("illegal move: there is a move to play");
    history_.push_back(position->afterPass());
    return "";
  }
  const auto move = Square::parse(vertex);
  if (!move) return std::unexpected("syntax error: \"" + excerpt(vertex) + "\" is not a square");
  if (const auto reason = position->whyIllegal(*move)) {
    return std::unexpected("illegal move: " + english()(explain(*reason, *move)));
  }
  history_.push_back(position->after(*move));
  return "";
}

GtpSession::Answer GtpSession::chooseMove(const std::string& color) {
  const auto position = turnOf(color);
  if (!position) return std::unexpected(position.error());
  if (position->legalMoves().empty()) return "pass";
  return engine_.play(*position, level_, limitsFor(*position), random_.next()).name();
}

Limits GtpSession::limitsFor(const Position& position) const {
  Limits limits = limits_;
  if (const auto& clock = clocks_[position.toMove()]) {
    // One share is kept in hand.
    const int shares = (clock->moves > 0 ? clock->moves : (position.empties().count() + 1) / 2) + 1;
    const auto share =
        static_cast<int>(std::min<std::int64_t>(clock->seconds * std::int64_t{1000} / shares, INT32_MAX));
    limits.milliseconds = std::min(share, limits.milliseconds.value_or(share));
  }
  return limits;
}

GtpSession::Answer GtpSession::setClock(const std::string& color, const std::string& seconds,
                                        const std::string& moves) {
  const auto side = colorOf(color);
  const Clock clock{parseInt(seconds).value_or(-1), std::min(parseInt(moves).value_or(-1), kMaxSize * kMaxSize)};
  if (!side || clock.seconds < 0 || clock.moves < 0) return std::unexpected("syntax error");
  clocks_[*side] = clock;
  return "";
}

GtpSession::Answer GtpSession::undo() {
  if (history_.size() == 1) return std::unexpected("cannot undo");
  history_.pop_back();
  return "";
}

GtpSession::Answer GtpSession::finalScore() const {
  if (!history_.back().isOver()) return std::unexpected("cannot score");
  const int margin = history_.back().margin(Color::Black);
  return margin == 0 ? "0" : (margin > 0 ? "B+" : "W+") + std::to_string(std::abs(margin));
}

}  // namespace reversi
