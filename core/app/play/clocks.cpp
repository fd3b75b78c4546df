#include "app/play/clocks.hpp"

#include <algorithm>

#include "store/game_fact.hpp"
#include "text/json_reader.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr int kTurnTimeVersion = 1;
constexpr Milliseconds kSecond = 1000;
/// A game that was off the board for longer was put away, and comes back paused. A hidden tab wakes once a minute.
constexpr Milliseconds kLongestAbsence = 90 * kSecond;

bool isLow(const ClockReading& reading, Color side) {
  return reading.left[side] <= std::clamp(reading.control.seconds / 8, 10, 30) * kSecond;
}

/// "4:07". It shows zero only when the time is out.
std::string clockFace(Milliseconds left) {
  const Milliseconds seconds = (std::max<Milliseconds>(0, left) + kSecond - 1) / kSecond;
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

}  // namespace

void TurnTimer::follow(const Game& game) {
  const bool timed = game.timeControl && !game.isLive() && game.hasHuman();
  const std::string document = timed ? "turn." + game.id : "";
  const std::string turn = digest(pathOf(game));
  if (document == document_ && turn == turn_) return;
  const bool isOpening = document != document_;
  document_ = document;
  turn_ = turn;
  allowed_.reset();
  spent_ = 0;
  since_ = context_.clock.now();
  paused_ = false;
  written_.reset();
  timer_ = {};
  if (!timed) return;
  if (!game.isInPlay()) return context_.deviceStorage.remove(document_);
  if (game.last().number == game.givenMoves) return;
  if (game.isHumanTurnAt(game.end)) allowed_ = game.timeLeft(game.lastPosition().toMove(), game.last().number);
  recall(isOpening);
  keep();
}

void TurnTimer::setPaused(bool paused) {
  if (paused == paused_) return;
  spent_ = spent();
  since_ = context_.clock.now();
  paused_ = paused;
  keep();
}

void TurnTimer::recall(bool isOpening) {
  if (context_.deviceStorage.peek(document_) == written_) return;
  context_.deviceStorage.load(document_, kTurnTimeVersion, [&](const Json& json) {
    JsonReader read;
    const int spent = read.number(json["spent"]);
    const Milliseconds absence = context_.clock.date() - read.number<Milliseconds>(json["date"]);
    const bool paused = read.flag(json["paused"]);
    if (read.failed() || json["turn"] != turn_) return !read.failed();
    paused_ = paused || (isOpening && allowed_ && absence > kLongestAbsence);
    spent_ = spent + (isRunning() ? std::clamp<Milliseconds>(absence, 0, kLongestAbsence) : 0);
    since_ = context_.clock.now();
    return true;
  });
}

void TurnTimer::keep() {
  context_.deviceStorage.save(document_, Json::object({{"version", kTurnTimeVersion},
                                                       {"turn", turn_},
                                                       {"spent", std::min(spent(), allowed_.value_or(0))},
                                                       {"date", context_.clock.date()},
                                                       {"paused", paused_}}));
  written_ = context_.deviceStorage.peek(document_);
  timer_ = {};
  if (!isRunning()) return;
  timer_ = context_.clock.after(std::clamp<Milliseconds>(*allowed_ - spent(), 0, kSecond), [this] { tick(); });
}

void TurnTimer::tick() {
  recall(false);
  if (isRunning() && spent() >= *allowed_) return onOutOfTime_();
  keep();
}

void ClockFaces::follow() {
  timer_ = {};
  const auto reading = read_();
  if (!reading) return;
  for (const Color side : kColors) warned_[side] = warned_[side] && isLow(*reading, side);
  if (!reading->ticking) return;
  const Color side = *reading->ticking;
  if (reading->isOwn && isLow(*reading, side) && !warned_[side]) {
    warned_[side] = true;
    context_.playSound(Sound::LowTime);
  }
  const Milliseconds left = reading->left[side];
  if (left > 0) timer_ = context_.clock.after((left - 1) % kSecond + 1, [this] { follow(); });
}

void ClockFaces::show(PlayView& view) const {
  const auto reading = read_();
  if (!reading) return;
  for (const Color side : kColors) {
    view.players[side].clock = clockFace(reading->left[side]);
    view.players[side].isLowOnTime = isLow(*reading, side);
  }
  if (!reading->isOwn || !isLow(*reading, *reading->ticking)) return;
  view.status.title = context_.text(Message("clock.low").with("turn", view.status.title));
  view.status.tone = Status::Tone::Attention;
}

std::optional<ClockReading> clocksOf(const Game& game, Milliseconds spent, bool isTicking) {
  if (!game.timeControl) return std::nullopt;
  ClockReading reading{*game.timeControl};
  for (const Color side : kColors) reading.left[side] = game.timeLeft(side, game.last().number);
  const Color mover = game.lastPosition().toMove();
  reading.left[mover] -= spent;
  if (game.ending && game.ending->reason == Ending::Reason::Time && game.ending->winner)
    reading.left[opposite(*game.ending->winner)] = 0;
  if (isTicking) reading.ticking = mover;
  reading.isOwn = isTicking && game.seats[mover].isHuman();
  return reading;
}

std::optional<TimeLeft> computerTime(const Game& game) {
  if (!game.timeControl) return std::nullopt;
  const Milliseconds left = game.timeLeft(game.lastPosition().toMove(), game.last().number);
  return TimeLeft{.now = {static_cast<int>(left)}, .increment = game.timeControl->increment * 1000};
}

Message describeClock(const std::optional<TimeControl>& control) {
  if (!control) return Message("clock.none");
  const bool inMinutes = control->seconds % 60 == 0;
  Message time =
      Message(inMinutes ? "clock.minutes" : "setup.seconds").with("count", control->seconds / (inMinutes ? 60 : 1));
  if (control->increment == 0) return time;
  return Message("clock.withIncrement").with("time", std::move(time)).with("increment", control->increment);
}

}  // namespace reversi
