#include "live/session.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace reversi::live {
namespace {

constexpr Milliseconds kPingInterval = 20'000;
constexpr Milliseconds kAbsentAfter = 50'000;
constexpr Milliseconds kResendInterval = 3000;
constexpr Milliseconds kWatcherInterval = 1000;
/// The other side's count of a turn is believed where it is longer than one's own by more than this.
constexpr Milliseconds kDelayAllowance = 1000;

std::string writeMessage(const char* type, std::vector<Json::Field> fields) {
  fields.insert(fields.begin(), {{"v", kProtocolVersion}, {"type", type}});
  return Json::object(fields).dump();
}

}  // namespace

Session::Session(Match match, Clock& clock, Outlet outlet)
    : match_(std::move(match)), clock_(clock), outlet_(std::move(outlet)) {}

bool Session::isPresent(Role role) const {
  const auto& heard = heardAt_[std::to_underlying(role)];
  return reach_ == Reach::Reached && heard && clock_.now() - *heard < kAbsentAfter;
}

bool Session::isTicking() const { return began_ && match_.round().isClockRunning(); }

GameClock Session::clocks() const {
  const Round::Step& head = match_.round().head();
  return head.clock->during(head.position.toMove(), isTicking() ? waited() : 0);
}

void Session::join(std::string_view name) {
  command([&] { return match_.join(name); });
  signal("ping");
}

void Session::play(Square square) {
  // The tap was meant for the board that was on show, which another tab may have left behind.
  const std::string shownTurn = match_.round().turnId();
  command([&] {
    const Milliseconds spent = match_.round().isClockRunning() ? waited() : 0;
    return shownTurn == match_.round().turnId() && std::in_range<int>(spent) &&
           match_.act({.square = square, .spent = static_cast<int>(spent)});
  });
}

void Session::act(Act::Kind kind) {
  command([&] { return match_.act({kind}); });
}

void Session::askForRematch() {
  command([&] { return match_.askForRematch(); });
}

void Session::refuseRematch() {
  command([&] { return match_.refuseRematch(); });
}

void Session::say(Phrase phrase) {
  command([&] { return match_.say(phrase); });
}

void Session::setReached(bool reached) {
  reach_ = reached ? Reach::Reached : Reach::None;
  reachedAt_ = clock_.now();
  if (!reached) heardAt_ = {};
  // The broker may have forgotten everything.
  publish();
  signal("ping");
  schedule();
  outlet_.changed();
}

void Session::receive(const std::string& author, std::string_view text, Route route) {
  if (text.size() > kMostMessageBytes || !isToken(author)) return;
  const Json message = Json::parse(text);
  const auto seat = match_.roleOf(author);
  const auto version = message["v"].integer();
  if (version > kProtocolVersion && (seat || !match_.isFull())) metNewer_ = true;
  if (version != kProtocolVersion) return;

  const auto type = message["type"].string();
  if (type == "state") {
    receiveState(author, text, message, route);
  } else if (route == Route::Link) {
    return;
  } else if (type == "ping" || type == "pong") {
    receiveSignal(author, message, type == "ping");
  } else if (type == "bye" && seat && isPresent(*seat)) {
    // It may still be there in another tab, or through another broker.
    heardAt_[std::to_underlying(*seat)].reset();
    signal("ping");
  }
  schedule();
}

std::string Session::farewell() { return writeMessage("bye", {}); }

Json Session::save() const {
  // Without a clock nothing here changes as time passes, so a mere visit has nothing to store.
  const bool isTimed = began_ && match_.invitation().terms.clock;
  return Json::object({{"match", match_.save()},
                       {"byLink", byLink_},
                       {"turn", turn_},
                       {"began", isTimed ? Json(clock_.date() - waited()) : Json()},
                       {"waited", isTimed ? waited() : 0}});
}

void Session::merge(const Json& saved) {
  const std::string knownTurn = turn_;
  match_.merge(saved["match"]);
  if (sum_.empty()) byLink_ = saved["byLink"].boolean() == true;
  turn_ = match_.round().turnId();
  if (turn_ != knownTurn) began_.reset();
  // Only the calendar spans a reload. Within a visit it has no say, since it can be set.
  const auto began = saved["began"].integer();
  if (!began_ && began > 0 && saved["turn"] == turn_) {
    const int before = saved["waited"].integer(0, std::numeric_limits<int>::max()).value_or(0);
    began_ = clock_.now() - std::max<Milliseconds>(before, clock_.date() - *began);
  }
  settle();
}

void Session::command(const std::function<bool()>& change) {
  outlet_.recall();
  if (change()) settle();
}

void Session::receiveState(const std::string& author, std::string_view text, const Json& message, Route route) {
  const std::string state = author + std::string(text);
  if (text != letter_ && state != lastState_) {
    outlet_.recall();
    match_.absorb(author, message["state"]);
    settle();
    lastState_ = state;
  }
  const auto seat = match_.roleOf(author);
  if (!seat) return;
  if (route == Route::Link) {
    if (author != match_.me()) byLink_ = !isPresent(*seat);
    return outlet_.changed();
  }
  if (message["turn"] == turn_ && !byLink_ && !began_) startClockBy(clock_.now());
  if (author != match_.me()) return;
  if (text == letter_) {
    unconfirmedSince_.reset();
  } else if (!unconfirmedSince_) {
    unconfirmedSince_ = clock_.now();
  }
}

void Session::receiveSignal(const std::string& author, const Json& message, bool isPing) {
  const auto seat = match_.roleOf(author);
  const bool own = author == match_.me();
  const bool differs = message["sum"] != sum_;
  if (!seat) {
    const bool served = servedWatcherAt_ && clock_.now() - *servedWatcherAt_ < kWatcherInterval;
    if (own || !isPing || served || !match_.role()) return;
    servedWatcherAt_ = clock_.now();
  } else if (!own) {
    heardAt_[std::to_underlying(*seat)] = clock_.now();
    byLink_ = false;
  }

  const auto count = message["waited"].integer(0, std::numeric_limits<int>::max());
  if (seat && count && message["turn"] == turn_ && match_.round().isClockRunning()) {
    if (!own) startClockBy(clock_.now() - std::max<Milliseconds>(0, *count - kDelayAllowance));
    // One's own ping has come back after the deadline, so the broker would have brought a move too.
    const Milliseconds waitedWhenSent = std::min<Milliseconds>(*count, waited());
    const bool overdue = began_ && moverTimeAfter(waitedWhenSent) <= -kGrace;
    if (own && overdue && clock_.now() - reachedAt_ >= kGrace) act(Act::Kind::Claim);
  }
  if (!match_.role()) {
    if (!differs) signalledAt_ = clock_.now();
    return;
  }
  if (differs && !own) publish();
  if (isPing && !own) signal("pong");
}

void Session::settle() {
  const auto role = match_.role();
  if (role && match_.round().offeredToo(match_.sideOf(*role)) &&
      match_.round().head().act.kind == Act::Kind::OfferDraw) {
    match_.act({Act::Kind::Accept});
  }
  if (turn_ != match_.round().turnId()) began_.reset();
  turn_ = match_.round().turnId();
  if (!began_ && isOwnTurn()) began_ = clock_.now();

  const std::string sum = match_.sum();
  const Json state = role ? match_.stateOf(*role) : Json();
  const bool changed = sum != sum_ || state != published_;
  if (changed) {
    sum_ = sum;
    lastState_.clear();
    letter_ = role ? writeMessage("state", {{"turn", turn_}, {"state", state}}) : "";
    if (state != published_) publish();
    published_ = state;
  }
  schedule();
  if (changed) outlet_.changed();
}

void Session::publish() {
  if (!match_.role()) return;
  unconfirmedSince_ = clock_.now();
  if (reach_ == Reach::Reached) outlet_.send(letter_, true);
}

void Session::signal(const char* type) {
  if (reach_ != Reach::Reached) return;
  signalledAt_ = clock_.now();
  outlet_.send(writeMessage(type, {{"sum", sum_}, {"turn", turn_}, {"waited", began_ ? Json(waited()) : Json()}}),
               false);
}

void Session::startClockBy(Milliseconds began) {
  if (began_ && *began_ <= began) return;
  began_ = began;
  if (match_.round().isClockRunning()) outlet_.changed();
}

Milliseconds Session::moverTimeAfter(Milliseconds spent) const {
  const Round::Step& head = match_.round().head();
  const Color mover = head.position.toMove();
  return head.clock->during(mover, spent).left(mover);
}

bool Session::isOwnTurn() const { return match_.role() == match_.holderOf(match_.round().head().position.toMove()); }

bool Session::hasRunOutOfTime() const { return match_.role() && isTicking() && isOwnTurn() && moverTime() <= 0; }

void Session::schedule() {
  constexpr Milliseconds kNever = std::numeric_limits<Milliseconds>::max();
  const Milliseconds now = clock_.now();
  const bool timed = match_.role() && isTicking();
  Milliseconds due = timed && isOwnTurn() ? now + moverTime() : kNever;
  if (reach_ == Reach::Reached) {
    due = std::min(due, signalledAt_ + kPingInterval);
    if (unconfirmedSince_ && match_.role()) due = std::min(due, *unconfirmedSince_ + kResendInterval);
    if (timed && !isOwnTurn())
      due = std::min(due, std::max(now + moverTime() + kGrace, signalledAt_ + kResendInterval));
  }
  timer_ = due == kNever ? Ticket() : clock_.after(std::max<Milliseconds>(0, due - now), [this] { wake(); });
}

void Session::wake() {
  outlet_.recall();
  const bool timed = match_.role() && isTicking();
  if (hasRunOutOfTime()) {
    // This tab may have slept while the player moved in another.
    readingAfresh_ = outlet_.readAfresh([this] {
      outlet_.recall();
      if (hasRunOutOfTime()) act(Act::Kind::Flag);
      schedule();
    });
    return;
  }
  if (unconfirmedSince_ && clock_.now() - *unconfirmedSince_ >= kResendInterval) publish();
  const bool overdue = timed && moverTime() <= -kGrace;
  if (clock_.now() - signalledAt_ >= (overdue ? kResendInterval : kPingInterval)) signal("ping");
  schedule();
}

}  // namespace reversi::live
