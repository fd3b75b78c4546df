#include "tools/engine/gtp_session.hpp"

#include <algorithm>
#include <chrono>
#include <sstream>

#include "notation/board_string.hpp"
#include "notation/move_text.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tools/cli/command.hpp"
#include "tools/engine/decimals.hpp"
#include "tools/engine/game_line.hpp"
#include "tools/engine_support/files.hpp"

namespace reversi {
namespace {

/// As the protocol asks, a tab counts as a space and other control characters are dropped.
std::string withoutControls(std::string_view line) {
  std::string text;
  for (const char sign : line) {
    const bool control = static_cast<unsigned char>(sign) < ' ' || sign == '\x7f';
    if (!control || sign == '\t') text += sign;
  }
  return text;
}

std::optional<Period> periodOf(const std::string& seconds, const std::string& moves) {
  const auto milliseconds = parseSeconds(seconds);
  const int count = parseInt(moves).value_or(-1);
  return milliseconds && count >= 0 ? std::optional(Period{*milliseconds, count}) : std::nullopt;
}

std::optional<Color> colorOf(const std::string& word) {
  if (word == "b") return Color::Black;
  return word == "w" ? Color::White : parseColor(word);
}

std::string boardText(const Position& position) {
  const int size = position.size();
  const std::string cells = writeCells(position);
  std::string text = std::string(colorName(position.toMove())) + " to move\n  ";
  for (int column = 0; column < size; ++column) text += {' ', static_cast<char>('a' + column)};
  for (int row = 0; row < size; ++row) {
    text += (row < 9 ? "\n " : "\n") + std::to_string(row + 1);
    for (int column = 0; column < size; ++column) {
      text += {' ', position.rules().has({column, row}) ? cells[row * size + column] : ' '};
    }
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
      {"boardsize", 1, [](S self, A words) { return self.setBoardSize(parseInt(words[0]).value_or(0)); }},
      {"clear_board", 0, [](S self, A) { return self.restart(self.history_.back().rules()); }},
      {"komi", 1, [](S, A) -> Answer { return ""; }},
      {"play", 2, [](S self, A words) { return self.play(words[0], words[1]); }},
      {"genmove", 1, [](S self, A words) { return self.playOwnMove(words[0]); }},
      {"reg_genmove", 1, [](S self, A words) { return self.chooseMove(words[0]); }},
      {"undo", 0, [](S self, A) { return self.undo(); }},
      {"showboard", 0, [](S self, A) -> Answer { return boardText(self.history_.back()); }},
      {"final_score", 0, [](S self, A) { return self.finalScore(); }},
      {"time_settings", 3, [](S self, A words) { return self.setTimeControl(words); }},
      {"time_left", 3, [](S self, A words) { return self.setTimeLeft(words); }},
      {"loadsgf", 1, [](S self, A words) { return self.load(words); }, 1},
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
  std::istringstream stream(withoutControls(line.substr(0, line.find('#'))));
  Arguments words;
  for (std::string word; stream >> word;) words.push_back(word);
  if (words.empty()) return "";
  const auto takeFirst = [&words] {
    std::string first = words.empty() ? "" : words.front();
    if (!words.empty()) words.erase(words.begin());
    return first;
  };
  const std::string id = std::ranges::all_of(words.front(), isDigit) ? takeFirst() : "";
  const std::string name = lowerCase(takeFirst());
  // Only in a file's name does the case matter.
  if (name != "loadsgf") std::ranges::transform(words, words.begin(), lowerCase);
  const Answer answer = execute(name, words);
  return (answer ? '=' : '?') + id + ' ' + (answer ? *answer : answer.error()) + "\n\n";
}

GtpSession::Answer GtpSession::execute(const std::string& name, const Arguments& arguments) {
  const auto handler = std::ranges::find(handlers(), name, &Handler::name);
  if (handler == handlers().end()) return std::unexpected("unknown command");
  if (arguments.size() < handler->arguments || arguments.size() > handler->arguments + handler->optionalArguments) {
    return std::unexpected("syntax error: wrong number of arguments (expected " + std::to_string(handler->arguments) +
                           ')');
  }
  try {
    return handler->run(*this, arguments);
  } catch (const CommandError& error) {
    return std::unexpected(error.what());
  }
}

void GtpSession::playVariant(Variant variant) {
  variant_ = variant;
  history_ = {Position::start(Rules::of(variant))};
}

GtpSession::Answer GtpSession::setBoardSize(int size) {
  const Rules rules = Rules::of(variant_, size);
  if (!isBoardSize(size) || rules.size() != size) return std::unexpected("unacceptable size");
  return restart(rules);
}

GtpSession::Answer GtpSession::restart(Rules rules) {
  history_ = {Position::start(rules)};
  clocks_ = {timeControl_, timeControl_};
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

/// It keeps its own time, since a controller need not send `time_left`.
GtpSession::Answer GtpSession::playOwnMove(const std::string& color) {
  const auto began = std::chrono::steady_clock::now();
  Answer move = chooseMove(color);
  if (!move) return move;
  play(color, *move).value();
  const auto taken = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began);
  if (auto& clock = clocks_[*colorOf(color)]) clock = clock->afterMove(static_cast<int>(taken.count()));
  return move;
}

Limits GtpSession::limitsFor(const Position& position) const {
  Limits limits = limits_;
  if (const auto& clock = clocks_[position.toMove()]) {
    const int share = timeForMove(*clock, position.empties().count());
    limits.milliseconds = std::min(share, limits.milliseconds.value_or(share));
  }
  return limits;
}

GtpSession::Answer GtpSession::setTimeControl(const Arguments& arguments) {
  const auto mainTime = parseSeconds(arguments[0]);
  const auto overtime = periodOf(arguments[1], arguments[2]);
  if (!mainTime || !overtime) return std::unexpected("syntax error: expected seconds, seconds and a number of moves");
  timeControl_ = TimeLeft{.now = {*mainTime}};
  if (overtime->milliseconds > 0) {
    timeControl_->overtime = *overtime;
    if (*mainTime == 0) timeControl_->now = *overtime;
    // A period for no moves is how the protocol says that there is no limit.
    if (overtime->moves == 0) timeControl_.reset();
  }
  clocks_ = {timeControl_, timeControl_};
  return "";
}

GtpSession::Answer GtpSession::setTimeLeft(const Arguments& arguments) {
  const auto side = colorOf(arguments[0]);
  const auto left = periodOf(arguments[1], arguments[2]);
  if (!side || !left) return std::unexpected("syntax error: expected a colour, seconds and a number of moves");
  clocks_[*side] = timeControl_.value_or(TimeLeft{});
  clocks_[*side]->now = *left;
  return "";
}

/// With a number, it stops before that move. Passes count as moves.
GtpSession::Answer GtpSession::load(const Arguments& arguments) {
  const auto before = arguments.size() > 1 ? parseInt(arguments[1]) : INT32_MAX;
  if (!before || *before < 1) return std::unexpected("syntax error: expected the number of a move");
  try {
    history_ = readGameLine(readFile(arguments[0]), RulesChoice{.variant = variant_}.named());
  } catch (const CommandError& error) {
    return std::unexpected(std::string("cannot load file: ") + error.what());
  }
  if (*before < std::ssize(history_)) history_.resize(*before);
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
