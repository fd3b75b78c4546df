#include "core/app/library_tab.hpp"

namespace reversi {
namespace {

constexpr Milliseconds kFirstOf2026 = 1'767'225'600'000;

std::string toBase64(std::string_view bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i) bits = bits << 8 | (i < group.size() ? group[i] & 0xff : 0);
    for (std::size_t i = 0; i < 4; ++i) text += i <= group.size() ? kDigits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

}  // namespace

LibraryTab::LibraryTab(FakeDatabase& database)
    : context({database.browser.store, tabStore, english(), {.date = kFirstOf2026}, ++database.browser.loads}),
      library(context),
      database_(database) {
  library.onOpen([this](KeptGame game) { opened.push_back(std::move(game)); });
}

bool LibraryTab::step() {
  const bool timerIsDue = context.clock.untilNextTimer() == 0;
  const std::vector<Json> effects = context.mailbox.takeEffects();
  const Milliseconds time = ++database_.browser.time;
  context.clock.advance({.elapsed = time, .date = kFirstOf2026 + time});
  for (const Json& effect : effects) handle(effect);
  return timerIsDue || !effects.empty();
}

void LibraryTab::settle() {
  while (step()) {
  }
}

void LibraryTab::offer(const Files& files) {
  files_ = files;
  std::vector<Json> listed;
  for (const auto& [name, bytes] : files) listed.push_back(Json::object({{"name", name}, {"size", bytes.size()}}));
  context.mailbox.deliver(Json::object({{"type", "filesOffered"}, {"files", Json::array(listed)}}));
}

std::string LibraryTab::import(const Files& files) {
  offer(files);
  return report();
}

std::string LibraryTab::paste(const std::string& text) {
  context.mailbox.deliver(Json::object({{"type", "textOffered"}, {"text", text}}));
  return report();
}

std::string LibraryTab::report() {
  settle();
  const ImportReport& report = library.importBox().report().value();
  std::string text = report.describe(english());
  for (const ImportFault& fault : report.faults) text += '\n' + english()(fault.message);
  return text;
}

std::vector<std::string> LibraryTab::rows() {
  context.showTab(Tab::Games);
  settle();
  std::vector<std::string> spoken(library.list().count());
  for (int row = 0; row < std::ssize(spoken); ++row) spoken[row] = describeGame(library.list()[row], english()).spoken;
  return spoken;
}

std::string LibraryTab::backup() {
  library.downloadBackup();
  settle();
  return backup_;
}

KeptGame LibraryTab::load(const std::string& id) {
  std::optional<KeptGame> loaded;
  library.load(id, [&loaded](std::optional<KeptGame> game) { loaded = std::move(game); });
  settle();
  return loaded.value();
}

std::string LibraryTab::notices() const {
  std::vector<std::string> sentences;
  for (const Notice& notice : context.notices.all()) sentences.push_back(english()(notice.message));
  return english().sentences(sentences);
}

void LibraryTab::handle(const Json& effect) {
  const std::string type = effectTypes.emplace_back(effect["type"].string().value());
  auto& entries = database_.entries;
  std::vector<Json> items;
  if (type == "readFile") {
    const std::string_view bytes = files_.at(*effect["index"].integer()).second;
    answer(effect, toBase64(bytes.substr(*effect["offset"].integer(), *effect["length"].integer())));
  } else if (type == "readGames") {
    for (const Json& id : effect["ids"].items()) {
      items.push_back(entries.contains(*id.string()) ? Json(entries[*id.string()].game) : Json());
    }
    answer(effect, Json::array(items));
  } else if (type == "listGames") {
    auto entry = entries.upper_bound(*effect["after"].string());
    for (; entry != entries.end() && std::ssize(items) < effect["count"].integer(); ++entry) {
      items.push_back(Json::object({{"id", entry->first}, {"summary", entry->second.summary}}));
    }
    answer(effect, Json::array(items));
  } else if (type == "writeGames") {
    write(effect, effect["changes"].items());
  } else if (type == "stageGames") {
    for (const Json& change : effect["changes"].items()) staged_.push_back(change);
  } else if (type == "dropStagedGames") {
    staged_.clear();
  } else if (type == "commitStagedGames") {
    write(effect, staged_);
  } else if (type == "deleteGames") {
    for (const Json& id : effect["ids"].items()) {
      items.push_back(Json::object({{"id", id}, {"was", (deleted_[*id.string()] = entries.at(*id.string())).game}}));
    }
    write(effect, items, effect["ids"]);
  } else if (type == "undeleteGames") {
    for (const Json& id : effect["ids"].items()) {
      const auto& [game, summary] = deleted_.at(*id.string());
      items.push_back(Json::object({{"id", id}, {"game", game}, {"summary", summary}}));
    }
    write(effect, items);
  } else if (type == "saveBackup") {
    backup_ = effect["header"].dump();
    backup_.insert(backup_.size() - 1, ",\"games\":" + std::to_string(entries.size()));
    for (const auto& entry : entries) backup_ += '\n' + entry.second.game;
    answer(effect, entries.size());
  }
}

void LibraryTab::write(const Json& question, const std::vector<Json>& changes, const Json& value) {
  if (!database_.writeError.empty()) {
    return context.mailbox.deliver(Json::object({{"question", question["question"]}, {"error", database_.writeError}}));
  }
  auto& entries = database_.entries;
  std::vector<Json> made;
  int added = 0;
  for (const Json& change : changes) {
    const std::string id = *change["id"].string();
    if ((entries.contains(id) ? std::optional(entries[id].game) : std::nullopt) != change["was"].string()) continue;
    if (change["was"].isNull()) ++added;
    entries.erase(id);
    if (const auto game = change["game"].string()) entries[id] = {*game, change["summary"]};
    made.push_back(change);
  }
  context.mailbox.deliver(
      Json::object({{"type", "gamesChanged"}, {"rows", made.size() > 50 ? Json() : Json::array(made)}}));
  answer(question,
         value.isNull() ? Json::object({{"added", added}, {"refused", changes.size() - made.size()}}) : value);
}

void LibraryTab::answer(const Json& question, const Json& value) {
  context.mailbox.deliver(Json::object({{"question", question["question"]}, {"value", value}}));
}

Game playedGame(const std::string& id, std::string_view moves, Level level, int size) {
  return {
      .id = id, .startedAt = kFirstOf2026, .players = {Player::human(), Player{level}}, .tree = gameOf(moves, size)};
}

}  // namespace reversi
