#include "platform/shell_database.hpp"

namespace reversi {
namespace {

std::vector<GameDatabase::Entry> entriesOf(const Json& array) {
  std::vector<GameDatabase::Entry> entries;
  for (const Json& item : array.items()) {
    entries.push_back({textOf(item["key"]), textOf(item["text"]), textOf(item["summary"])});
  }
  return entries;
}

}  // namespace

Ticket ShellDatabase::read(const std::vector<std::string>& keys, Answer<std::vector<std::string>> answer) {
  return shell_.ask("readGames", {{"keys", Json::array({keys.begin(), keys.end()})}}, std::move(answer), textsOf);
}

Ticket ShellDatabase::write(const std::vector<Change>& changes, Answer<bool> answer) {
  std::vector<Json> items;
  items.reserve(changes.size());
  for (const auto& [entry, was] : changes) {
    items.push_back(Json::object({{"key", entry.key}, {"text", entry.text}, {"summary", entry.summary}, {"was", was}}));
  }
  return shell_.ask("writeGames", {{"changes", Json::array(items)}}, std::move(answer), flagOf);
}

Ticket ShellDatabase::list(const std::string& after, int count, Part part, Answer<std::vector<Entry>> answer) {
  return shell_.ask("listGames", {{"after", after}, {"count", count}, {"whole", part == Part::Whole}},
                    std::move(answer), entriesOf);
}

Ticket ShellDatabase::protect(Answer<bool> answer) { return shell_.ask("protectGames", {}, std::move(answer), flagOf); }

}  // namespace reversi
