#include "app/live/room.hpp"

#include <utility>

#include "text/json_reader.hpp"

namespace reversi {
namespace {

constexpr std::string_view kRoomPrefix = "room.";

std::string documentOfRoom(const std::string& name) { return std::string(kRoomPrefix) + name; }

/// Gives the stored game what the protocol says of it. Moves that were taken back stay as a variation.
void follow(Game& stored, const Game& agreed) {
  stored.end = *stored.tree.play(GameTree::kRoot, agreed.moves());
  stored.tree.promote(stored.end);
  stored.ending = agreed.ending;
  stored.seats = agreed.seats;
  for (const Color side : kColors) {
    // The player may have typed a name, or a better one.
    if (stored.names[side].empty()) stored.names[side] = agreed.names[side];
  }
  stored.moveTimes = agreed.moveTimes;
}

}  // namespace

std::optional<RoomRecord> RoomRecord::fromJson(const Json& json) {
  JsonReader read;
  RoomRecord record{read.text(json["name"]),
                    read.require(live::Invitation::read(read.text(json["invitation"]))),
                    read.text(json["fingerprint"]),
                    read.text(json["signingKey"]),
                    read.number<Milliseconds>(json["visited"]),
                    json["session"]};
  read.check(json["version"].integer() == kVersion && live::isToken(record.fingerprint));
  read.check(record.name.starts_with(record.invitation.room()) && isGameId(record.gameId(999)));
  return read.failed() ? std::nullopt : std::optional(std::move(record));
}

std::optional<RoomRecord> RoomRecord::load(Storage& storage, const std::string& name) {
  std::optional<RoomRecord> record;
  storage.load(documentOfRoom(name), kVersion, [&record](const Json& json) {
    record = fromJson(json);
    return record.has_value();
  });
  return record;
}

std::vector<RoomRecord> RoomRecord::loadAll(Storage& storage) {
  std::vector<RoomRecord> records;
  for (const std::string& document : storage.namesStartingWith(std::string(kRoomPrefix))) {
    if (auto record = load(storage, document.substr(kRoomPrefix.size()))) records.push_back(std::move(*record));
  }
  return records;
}

Json RoomRecord::toJson() const {
  return Json::object({{"version", kVersion},
                       {"name", name},
                       {"invitation", invitation.text()},
                       {"fingerprint", fingerprint},
                       {"signingKey", signingKey},
                       {"visited", visited},
                       {"session", session}});
}

void RoomRecord::save(Storage& storage) const { storage.save(documentOfRoom(name), toJson()); }

void RoomRecord::remove(Storage& storage) const { storage.remove(documentOfRoom(name)); }

live::Match RoomRecord::match() const {
  live::Match known(invitation, fingerprint);
  known.merge(session["match"]);
  return known;
}

LiveRoom::LiveRoom(Context& context, RoomRecord record, std::function<void()> onChange)
    : context_(context),
      record_(std::move(record)),
      onChange_(std::move(onChange)),
      presence_(
          context.relay.enter(record_.name, record_.invitation.text(), record_.signingKey, live::Session::farewell())),
      session_(live::Match(record_.invitation, record_.fingerprint), context.clock,
               {.send =
                    [this](const std::string& text, bool retain) {
                      if (!retired_) context_.relay.post(record_.name, text, retain);
                    },
                .changed = [this] { changed(); },
                .recall = [this] { recall(); }}) {
  session_.merge(Json(record_.session));
}

const OpenGame* LiveRoom::current() const {
  const auto found = rounds_.find(match().number());
  return found == rounds_.end() ? nullptr : found->second.open.get();
}

bool LiveRoom::awaitsOwnMove() const {
  const live::Round::Step& head = match().round().head();
  const bool hasOpponent = match().isFull() || match().role() == live::Role::Guest;
  return hasOpponent && !head.isOver() && match().role() == match().holderOf(head.position.toMove());
}

void LiveRoom::recall() {
  const auto stored = RoomRecord::load(context_.deviceStorage, record_.name);
  if (!stored || stored->session == record_.session) return;
  record_.session = stored->session;
  session_.merge(stored->session);
}

void LiveRoom::retire() {
  retired_ = true;
  presence_ = {};
}

void LiveRoom::deliver(const std::string& sealed) {
  unsealing_ = context_.relay.unseal(record_.name, sealed, [this](const auto& letter) {
    if (!letter) return context_.notices.warn(Message("live.badMove"));
    session_.receive(letter->author, letter->text, live::Session::Route::Link);
  });
}

void LiveRoom::changed() {
  if (retired_) return;
  // Saving replaces the record, so it must hold all that another tab has put there.
  recall();
  record_.session = session_.save();
  record_.visited = context_.clock.date();
  record_.save(context_.deviceStorage);
  const int number = match().number();
  std::erase_if(rounds_, [number](const auto& round) { return round.first < number - 1; });
  store(number - 1);
  store(number);
  sealAhead();
  if (current() != nullptr) onChange_();
}

void LiveRoom::store(int round) {
  std::optional<Game> agreed = match().game(round);
  if (!agreed || (round < match().number() && !agreed->isFinished())) return;
  if (const auto found = rounds_.find(round); found != rounds_.end()) {
    OpenGame* const open = found->second.open.get();
    if (open != nullptr && !open->isDeleted()) open->change([&agreed](Game& game) { follow(game, *agreed); });
    return;
  }
  agreed->id = record_.gameId(round);
  agreed->date = context_.clock.today();
  const auto onRead = [this, round](const StoredGame& stored, const Fact& head) {
    rounds_.at(round).open = std::make_unique<OpenGame>(context_.games, stored, head, [](OpenGame::News) {});
    changed();
  };
  rounds_[round].reading = context_.games.admit(StoredGame::arrivalOf(*agreed, context_.clock.date()), onRead);
}

void LiveRoom::sealAhead() {
  const std::string text = session_.goesByLink() ? session_.letter() : "";
  if (text == sealedText_) return;
  sealedText_ = text;
  sealed_.clear();
  sealing_ = {};
  if (text.empty()) return;
  sealing_ = context_.relay.seal(record_.name, text, [this](const auto& sealed) {
    sealed_ = sealed.value_or("");
    if (!sealed) sealedText_.clear();
  });
}

}  // namespace reversi
