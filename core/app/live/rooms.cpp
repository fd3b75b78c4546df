#include "app/live/rooms.hpp"

#include <algorithm>
#include <utility>

#include "archive/wire.hpp"
#include "profile/collections.hpp"

namespace reversi {
namespace {

/// Follows the name of a room that its own host visits.
constexpr char kSecondVisitor = 'b';

}  // namespace

LiveRooms::LiveRooms(Context& context) : context_(context) {
  context.onChange([this] { listRoomsWhileGamesIsShown(); });
  // Not at once, since it may be a room of this tab that is saving its seat.
  watching_ = context.profile.watch(kSeats, [this](const std::vector<const Row*>& changed) {
    if (!changed.empty()) takingIn_ = context_.clock.after(0, [this] { takeInStoredSeats(); });
  });
}

LiveRooms::Room LiveRooms::hold(const std::string& gameId, bool orEarlier) {
  const std::string name = SeatRecord::nameIn(gameId);
  if (const Room room = find(name)) return orEarlier || room->currentId() == gameId ? room : nullptr;
  auto record = readSeat(name) ? seatIn(name) : std::nullopt;
  if (!record || !(orEarlier || record->gameId(record->match().number()) == gameId)) return nullptr;
  return enter(std::move(*record));
}

void LiveRooms::bringBack(const SeatRecord& seat) { context_.profile.add(kSeats, seat.name, seat); }

Ticket LiveRooms::host(const live::Terms& terms, const std::string& name, std::function<void(Room)> onEntered) {
  const auto makeRecord = [terms, name](const Relay::Keys& keys) {
    const live::Invitation invitation{terms, live::cleanName(name), keys.fingerprint, keys.secret};
    return SeatRecord{invitation.room(), invitation, keys.fingerprint, keys.signingKey};
  };
  return enterWithNewKeys(makeRecord, std::move(onEntered));
}

Ticket LiveRooms::visit(const live::Invitation& invitation, bool mayJoinOwn, std::function<void(Room)> onEntered) {
  const auto step = std::make_shared<Ticket>();
  const auto onRead = [=, this, next = step.get(), onEntered = std::move(onEntered)](const auto& /*failure*/) {
    const std::string name = nameForVisit(invitation, mayJoinOwn);
    if (auto known = seatIn(name)) return onEntered(enter(std::move(*known)));
    const auto makeRecord = [name, invitation](const Relay::Keys& keys) {
      return SeatRecord{name, invitation, keys.fingerprint, keys.signingKey};
    };
    *next = enterWithNewKeys(makeRecord, onEntered);
  };
  *step = context_.profile.load(kSeats, {invitation.room(), invitation.room() + kSecondVisitor}, onRead);
  return Ticket([step] { *step = {}; });
}

void LiveRooms::receive(const std::string& name, const Relay::Letter& letter) {
  if (const Room room = find(name)) room->session().receive(letter.author, letter.text);
}

void LiveRooms::setReached(const std::string& name, bool reached) {
  if (const Room room = find(name)) room->session().setReached(reached);
}

LiveRooms::Room LiveRooms::find(const std::string& name) const {
  const auto found = entered_.find(name);
  Room room = found == entered_.end() ? nullptr : found->second.lock();
  return room && !room->isRetired() ? room : nullptr;
}

std::optional<SeatRecord> LiveRooms::seatIn(const std::string& name) const {
  return SeatRecord::bestIn(context_.profile.row(kSeats, name));
}

bool LiveRooms::readSeat(const std::string& name) {
  if (read_.contains(name)) return true;
  if (reading_.contains(name)) return false;
  reading_[name] = context_.profile.load(kSeats, {name}, [this, name](const auto& /*failure*/) {
    read_.insert(name);
    reading_.erase(name);
    takeInStoredSeats();
  });
  return false;
}

LiveRooms::Room LiveRooms::enter(SeatRecord record) {
  const std::string name = record.name;
  if (Room room = find(name)) return room;
  read_.insert(name);
  // A second visitor may want to go back to the host's seat.
  readSeat(record.invitation.room());
  const auto changed = [this] {
    onChange();
    showTurnInTitle();
  };
  Room room = std::make_shared<LiveRoom>(context_, std::move(record), changed);
  entered_[name] = room;
  return room;
}

std::string LiveRooms::nameForVisit(const live::Invitation& invitation, bool mayJoinOwn) const {
  std::string name = invitation.room();
  const auto first = seatIn(name);
  if (!first || !mayJoinOwn) return name;
  const auto second = seatIn(name + kSecondVisitor);
  const bool isOwnAndOpen = first->fingerprint == invitation.host && !first->match().isFull();
  return isOwnAndOpen || (second && second->match().role()) ? name + kSecondVisitor : name;
}

Ticket LiveRooms::enterWithNewKeys(std::function<SeatRecord(const Relay::Keys&)> makeRecord,
                                   std::function<void(Room)> onEntered) {
  const auto onKeys = [this, makeRecord = std::move(makeRecord), onEntered = std::move(onEntered)](const auto& keys) {
    if (!keys) {
      context_.notices.warn(Message("live.noKeys"));
      return onEntered(nullptr);
    }
    const SeatRecord record = makeRecord(*keys);
    // Another tab may have opened the same link meanwhile.
    context_.profile.recover();
    if (!seatIn(record.name)) context_.profile.add(kSeats, record.name, record);
    onEntered(enter(seatIn(record.name).value_or(record)));
  };
  return context_.relay.makeKeys(onKeys);
}

void LiveRooms::takeInStoredSeats() {
  std::erase_if(entered_, [](const auto& entry) { return entry.second.expired(); });
  std::vector<Room> rooms;
  for (const auto& [name, room] : entered_) rooms.push_back(room.lock());
  for (const Room& room : rooms) room->takeInStoredSeat();
  holdListedRooms();
  onChange();
  showTurnInTitle();
}

void LiveRooms::listRoomsWhileGamesIsShown() {
  if (context_.tab() != Tab::Games) {
    listing_.reset();
    listed_.clear();
  } else if (!listing_) {
    listing_ = context_.archive.ask("seats", {}, [this](const auto& gameIds) {
      if (gameIds) listRooms(*gameIds);
    });
  }
  showTurnInTitle();
}

void LiveRooms::listRooms(const Json& gameIds) {
  std::map<std::string, ListedRoom> before = std::exchange(listed_, {});
  for (const Json& item : gameIds.items()) {
    const std::string id = wire::textIn(item);
    if (listed_.insert(before.extract(id)).inserted) continue;
    listed_[id].readingGame = context_.games.read(id, [this, id](const FoundGame& game) {
      listed_.at(id).gameIsKept = !game || !game->heads().empty();
      holdListedRooms();
    });
  }
  before.clear();
  showTurnInTitle();
}

void LiveRooms::holdListedRooms() {
  for (auto& [id, listed] : listed_) {
    if (listed.gameIsKept) listed.room = hold(id, true);
  }
}

void LiveRooms::showTurnInTitle() {
  const bool ownMove = std::ranges::any_of(entered_, [this](const auto& entry) {
    const Room room = find(entry.first);
    return room && room->awaitsOwnMove();
  });
  const std::string note = ownMove ? context_.text("status.yourMove") : "";
  if (note == titleNote_) return;
  titleNote_ = note;
  context_.browser.setTitleNote(note);
}

}  // namespace reversi
