#include "app/live/rooms.hpp"

#include <algorithm>
#include <utility>

namespace reversi {
namespace {

constexpr std::size_t kMostListedRooms = 12;
constexpr Milliseconds kRoomLife = Milliseconds{30} * 24 * 3600 * 1000;
/// Follows the name of a room that its own host visits.
constexpr char kSecondVisitor = 'b';

bool isUnderWay(const live::Match& match) { return match.role() && !match.round().head().isOver(); }

}  // namespace

LiveRooms::LiveRooms(Context& context) : context_(context) {
  context.onChange([this] { followTab(); });
}

LiveRooms::Room LiveRooms::hold(const std::string& gameId, bool orEarlier) {
  const std::string name = RoomRecord::nameIn(gameId);
  if (const Room room = find(name)) return orEarlier || room->currentId() == gameId ? room : nullptr;
  auto record = RoomRecord::load(context_.deviceStorage, name);
  if (!record || !(orEarlier || record->gameId(record->match().number()) == gameId)) return nullptr;
  return enter(std::move(*record));
}

Ticket LiveRooms::host(const live::Terms& terms, const std::string& name, std::function<void(Room)> onEntered) {
  const auto makeRecord = [terms, name](const Relay::Keys& keys) {
    const live::Invitation invitation{terms, live::cleanName(name), keys.fingerprint, keys.secret};
    return RoomRecord{invitation.room(), invitation, keys.fingerprint, keys.signingKey};
  };
  return withKeys(makeRecord, std::move(onEntered));
}

Ticket LiveRooms::visit(const live::Invitation& invitation, bool mayJoinOwn, std::function<void(Room)> onEntered) {
  Storage& storage = context_.deviceStorage;
  std::string name = invitation.room();
  if (const auto first = RoomRecord::load(storage, name); first && mayJoinOwn) {
    const auto second = RoomRecord::load(storage, name + kSecondVisitor);
    const bool isOwnAndOpen = first->fingerprint == invitation.host && !first->match().isFull();
    if (isOwnAndOpen || (second && second->match().role())) name += kSecondVisitor;
  }
  if (auto known = RoomRecord::load(storage, name)) {
    onEntered(enter(std::move(*known)));
    return {};
  }
  const auto makeRecord = [&storage, name, invitation](const Relay::Keys& keys) {
    // Another tab may have opened the same link meanwhile.
    return RoomRecord::load(storage, name).value_or(RoomRecord{name, invitation, keys.fingerprint, keys.signingKey});
  };
  return withKeys(makeRecord, std::move(onEntered));
}

void LiveRooms::receive(const std::string& name, const Relay::Letter& letter) {
  if (const Room room = find(name)) room->session().receive(letter.author, letter.text);
}

void LiveRooms::setReached(const std::string& name, bool reached) {
  if (const Room room = find(name)) room->session().setReached(reached);
}

Json LiveRooms::save() const {
  std::vector<Json> rooms;
  for (const RoomRecord& record : RoomRecord::loadAll(context_.deviceStorage)) rooms.push_back(record.toJson());
  return Json::array(rooms);
}

bool LiveRooms::merge(const Json& saved) {
  std::vector<RoomRecord> records;
  for (const Json& item : saved.items()) {
    auto record = RoomRecord::fromJson(item);
    if (!record) return false;
    records.push_back(std::move(*record));
  }
  for (const RoomRecord& record : records) {
    const auto known = RoomRecord::load(context_.deviceStorage, record.name);
    // This device may only have watched the game in which the backup has a seat.
    if (!known || (known->fingerprint != record.fingerprint && !known->match().role())) {
      if (const Room room = find(record.name)) room->retire();
      record.save(context_.deviceStorage);
      continue;
    }
    live::Match whole = known->match();
    whole.merge(record.session["match"]);
    if (whole.sum() == known->match().sum()) continue;
    RoomRecord merged = *known;
    merged.session = Json::object({{"match", whole.save()}});
    merged.save(context_.deviceStorage);
    if (const Room room = find(record.name)) room->recall();
  }
  onChange();
  return saved.isArray();
}

LiveRooms::Room LiveRooms::find(const std::string& name) const {
  const auto found = entered_.find(name);
  Room room = found == entered_.end() ? nullptr : found->second.lock();
  return room && !room->isRetired() ? room : nullptr;
}

LiveRooms::Room LiveRooms::enter(RoomRecord record) {
  const std::string name = record.name;
  if (Room room = find(name)) return room;
  const auto changed = [this] {
    onChange();
    showTurnInTitle();
  };
  Room room = std::make_shared<LiveRoom>(context_, std::move(record), changed);
  entered_[name] = room;
  return room;
}

Ticket LiveRooms::withKeys(std::function<RoomRecord(const Relay::Keys&)> makeRecord,
                           std::function<void(Room)> onEntered) {
  forgetOldRooms();
  return context_.relay.makeKeys(
      [this, makeRecord = std::move(makeRecord), onEntered = std::move(onEntered)](const auto& keys) {
        if (!keys) context_.notices.warn(Message("live.noKeys"));
        onEntered(keys ? enter(makeRecord(*keys)) : nullptr);
      });
}

void LiveRooms::followTab() {
  const bool listing = context_.tab() == Tab::Games;
  if (listing == listing_.has_value()) return showTurnInTitle();
  listing_.reset();
  listed_.clear();
  showTurnInTitle();
  if (!listing) return;
  listing_.emplace();
  for (const RoomRecord& record : RoomRecord::loadAll(context_.deviceStorage)) {
    const live::Match match = record.match();
    if (!isUnderWay(match)) continue;
    const std::string id = record.gameId(match.number());
    listing_->push_back(context_.games.read(id, [this, id](const FoundGame& found) {
      const bool deleted = found && found->heads().empty();
      if (!deleted && listed_.size() < kMostListedRooms) listed_.push_back(hold(id, true));
    }));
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

void LiveRooms::forgetOldRooms() {
  for (const RoomRecord& record : RoomRecord::loadAll(context_.deviceStorage)) {
    const bool old = context_.clock.date() - record.visited > kRoomLife;
    if (old && !isUnderWay(record.match())) record.remove(context_.deviceStorage);
  }
}

}  // namespace reversi
