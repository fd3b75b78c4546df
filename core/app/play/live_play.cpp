#include "app/play/live_play.hpp"

#include <utility>

#include "app/play/new_game.hpp"
#include "app/play/play_view.hpp"
#include "store/game_fact.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

std::string invitationAddress(const live::Match& match) { return "invite/" + match.invitation().text(); }

}  // namespace

LivePlay::LivePlay(Context& context, LiveRooms& rooms, ShownGame& shown, std::function<void()> onChange)
    : context_(context), rooms_(rooms), shown_(shown), onChange_(std::move(onChange)) {
  rooms.onChange = [this] { onRoomChanged(); };
}

void LivePlay::holdRoomOfShownGame() {
  const Game& game = shown_->game();
  bringBackSeatWithItsGame();
  const LiveRooms::Room room =
      game.isLive() && !shown_->isDeleted() ? rooms_.hold(game.id, !game.isFinished()) : nullptr;
  if (room == room_) return;
  room_ = room;
  qrCode_.clear();
  drawing_ = {};
  rooms_.showTurnInTitle();
  if (!room_) return;
  const live::Match& match = room_->match();
  for (const live::Role role : live::kRoles) toldPhrases_[std::to_underlying(role)] = match.party(role).phrasesSaid;
  wasSeated_ = match.role().has_value();
  wasFull_ = match.isFull();
  lookUpBrokers();
}

void LivePlay::bringBackSeatWithItsGame() {
  const std::string& id = shown_->game().id;
  if (room_) lastSeat_ = room_->seat();
  const bool isBack = id == deletedGameId_ && !shown_->isDeleted();
  deletedGameId_ = shown_->isDeleted() ? id : "";
  if (isBack && lastSeat_ && lastSeat_->name == SeatRecord::nameIn(id)) rooms_.bringBack(*lastSeat_);
}

LiveView LivePlay::show(PlayView& view) const {
  const Game& game = shown_->game();
  if (!room_) {
    const char* const why = rooms_.isReadingSeatOf(game.id) ? "games.loading" : "live.noSeat";
    if (game.isInPlay()) view.status = {context_.text("games.unfinished"), context_.text(why)};
    view.resigners.clear();
    return {};
  }
  LiveView live = showLive(view, room_->session(), context_.text);
  live.isOwnInvitation = SeatRecord::nameIn(game.id) != room_->match().invitation().room();
  return live;
}

bool LivePlay::open(const std::string& address) {
  const std::vector<std::string_view> parts = split(address, '/');
  const bool isMove = parts.front() == "move";
  if (!isMove && parts.front() != "invite") return false;
  // Sites append their own parts to a link.
  const auto invitation = live::Invitation::read(parts.back().substr(0, parts.back().find_first_of("&?")));
  if (!invitation) {
    context_.notices.warn(isMove && parts.size() < 3 ? Message("live.badMove") : invitation.error());
    return true;
  }
  const std::string sealed(isMove ? parts[1] : "");
  const bool isOnBoard = room_ && room_->match().invitation() == *invitation;
  const auto onEntered = [this, sealed](LiveRooms::Room room) {
    if (room && !sealed.empty()) room->deliver(sealed);
    arrive(std::move(room));
  };
  arriving_.emplace();
  if (isOnBoard && isMove) {
    onEntered(room_);
    return true;
  }
  Ticket step = rooms_.visit(*invitation, !isMove, onEntered);
  if (arriving_) arriving_->step = std::move(step);
  return true;
}

std::optional<std::string> LivePlay::address() const {
  return room_ && room_->match().canJoin() ? std::optional(invitationAddress(room_->match())) : std::nullopt;
}

void LivePlay::invite(const Setup& setup) {
  context_.changeSettings([&setup](Settings& settings) { settings.setup = setup; });
  const Color own = drawOwnSide(setup, context_.random);
  const live::Terms terms{setup.kind(own).start(), own, setup.clock, setup.openingMoves()};
  arriving_.emplace();
  if (!setup.dealsBalancedOpening()) return host(terms);
  Request request{.task = Task::Opening, .position = terms.start};
  request.seed = static_cast<std::uint32_t>(context_.random.next());
  arriving_->step = context_.engines.search(request, [this, terms](const Reply& reply) {
    if (reply.done) host({terms.start, terms.hostSide, terms.clock, reply.lines.front().moves});
  });
}

void LivePlay::invite(const Setup& setup, const Game& line) {
  arriving_.emplace();
  host({line.tree.start(), drawOwnSide(setup, context_.random), setup.clock, line.moves()});
}

void LivePlay::join() {
  if (room_) session()->join(context_.settings().playerName);
}

void LivePlay::act(live::Act::Kind kind) {
  if (room_) session()->act(kind);
}

void LivePlay::askForRematch() {
  if (room_) session()->askForRematch();
}

void LivePlay::refuseRematch() {
  if (room_) session()->refuseRematch();
}

void LivePlay::returnToOwnSeat() {
  if (!room_) return;
  const std::string ownId = room_->match().invitation().room() + "-0";
  arriving_.emplace();
  arrive(rooms_.hold(ownId, true));
}

std::string LivePlay::invitationLink() const {
  return room_ ? context_.addressOf("#play/" + invitationAddress(room_->match())) : "";
}

void LivePlay::shareInvitation() { context_.share(invitationLink(), Message("live.copied")); }

void LivePlay::sendMove() {
  if (!room_ || room_->sealedState().empty()) return context_.notices.warn(Message("live.noKeys"));
  // The invitation comes last, since it shows when a link has been cut short.
  const std::string fragment = "#play/move/" + room_->sealedState() + '/' + room_->match().invitation().text();
  context_.share(context_.addressOf(fragment), Message("live.copied"));
}

void LivePlay::lookUpBrokers() {
  listing_ = context_.relay.listBrokers(
      [this](const auto& brokers) { brokers_ = brokers.value_or(std::vector<std::string>()); });
}

std::string LivePlay::carriers() const {
  const Catalogue& text = context_.text;
  if (!brokers_) return "";
  if (brokers_->empty()) return text("live.unreachable");
  return text(Message("live.carriers").with("brokers", text.list(*brokers_)));
}

void LivePlay::makeQrCode() {
  drawing_ = context_.relay.makeQrCode(invitationLink(), [this](const auto& rows) {
    if (rows) qrCode_ = *rows;
  });
}

void LivePlay::host(const live::Terms& terms) {
  arriving_->step =
      rooms_.host(terms, context_.settings().playerName, [this](LiveRooms::Room room) { arrive(std::move(room)); });
}

void LivePlay::arrive(LiveRooms::Room room) {
  if (!room) return arriving_.reset();
  arriving_->room = std::move(room);
  onRoomChanged();
}

void LivePlay::onRoomChanged() {
  // A restore may have brought the room of the game on the board, or another seat in it.
  if (!room_ || room_->isRetired()) holdRoomOfShownGame();
  if (arriving_ && arriving_->room && arriving_->room->isRetired()) {
    return arrive(rooms_.hold(arriving_->room->currentId(), true));
  }
  const bool arrives = arriving_ && arriving_->room && arriving_->room->current() != nullptr;
  const LiveRooms::Room room = arrives ? arriving_->room : room_;
  if (arrives) arriving_.reset();
  const OpenGame* current = room ? room->current() : nullptr;
  if (current == nullptr) return;
  const Fact* head = current->stored().successorOf(pathOf(current->game()));
  if (head != nullptr && current->game().id != shown_->game().id) shown_.open(current->stored(), *head);
  if (room_) announce();
  if (arrives && room->match().canJoin()) onInvited();
  onChange_();
}

void LivePlay::announce() {
  const live::Match& match = room_->match();
  for (const live::Role role : live::kRoles) {
    const live::Party& party = match.party(role);
    int& told = toldPhrases_[std::to_underlying(role)];
    if (party.phrasesSaid <= told) continue;
    told = party.phrasesSaid;
    const Message speaker = role == match.role() ? Message("player.you") : nameAt(match, role);
    context_.notices.inform(Message("live.says").with("name", speaker).with("phrase", phraseText(party.latestPhrase)));
  }
  if (wasSeated_ && !match.role()) context_.notices.warn(Message("live.seatTaken"));
  if (!wasFull_ && match.isFull() && match.role() == live::Role::Host) context_.playSound(Sound::Pass);
  wasSeated_ = match.role().has_value();
  wasFull_ = match.isFull();
}

}  // namespace reversi
