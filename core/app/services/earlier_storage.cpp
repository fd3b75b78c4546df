#include "app/services/earlier_storage.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "app/services/settings_store.hpp"
#include "profile/earlier_documents.hpp"
#include "store/first_release.hpp"

namespace reversi {

void EarlierStorage::moveIntoProfile() {
  const Texts texts = findDocuments();
  if (texts.empty()) return;
  std::vector<Json::Field> documents;
  std::vector<Row> seats;
  for (const auto& [name, text] : texts) {
    documents.emplace_back(name, text);
    if (!name.starts_with("room.")) continue;
    if (const auto seat = rowOfEarlierSeat(Json::parse(text))) seats.push_back(*seat);
  }
  // A live game may be on the board, and must not wait for the archive to be fetched.
  profile_.absorb(seats);
  moving_ = archive_.ask("takeOver", Json::object(documents), [this, texts](const auto& reply) {
    if (!reply) return;
    for (const Json& name : (*reply)["moved"].items()) removeIfUnchanged(*name.string(), texts.at(*name.string()));
    if ((*reply)["damaged"].boolean().value_or(false)) notices_.warn(Message("storage.damaged"));
  });
}

EarlierStorage::Texts EarlierStorage::findDocuments() const {
  constexpr std::array kWholeNames{"ladder", "training", "results", "repertoire"};
  Texts texts;
  for (const std::string& name : storage_.namesStartingWith("")) {
    const auto text = [&] { return storage_.peek(name).value_or(""); };
    bool belongs = std::ranges::count(kWholeNames, name) > 0 || name.starts_with("room.") || name.starts_with("aside.");
    // The page takes these two itself, unless it cannot read them.
    if (name == SettingsStore::kDocument)
      belongs = Json::parse(text())["version"].integer() != kSettingsDocumentVersion;
    if (name.starts_with("game.")) belongs = !readFirstGameInPlay(Json::parse(text()), clock_);
    if (belongs) texts[name] = text();
  }
  return texts;
}

void EarlierStorage::removeIfUnchanged(const std::string& name, const std::string& text) {
  // A tab of the earlier release may have written it again. The next start takes that.
  if (storage_.peek(name) == text) storage_.remove(name);
}

}  // namespace reversi
