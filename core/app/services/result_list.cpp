#include "app/services/result_list.hpp"

#include <algorithm>

#include "app/services/settings_store.hpp"
#include "profile/collections.hpp"

namespace reversi {
namespace {

constexpr const char* kStandingsDocument = "standings";
constexpr int kStandingsVersion = 1;

}  // namespace

ResultList::ResultList(Profile& profile, ArchiveClient& archive, Storage& storage, const Clock& clock)
    : profile_(profile), archive_(archive), storage_(storage), clock_(clock) {
  loadCopy();
  // An earlier release saved its settings at the end of each game, and may still be doing so in another tab.
  const auto settings = storage.peek(SettingsStore::kDocument);
  if (settings && isEarlierSettingsDocument(Json::parse(*settings))) {
    swept_ = false;
    storage.remove(kStandingsDocument);
  }
  if (settings && !swept_) subscribe();
  checking_ = profile.changesSince(kResults.name, stamp_, 1, [this](const auto& newer) {
    if (newer && !newer->texts.empty()) subscribe();
  });
  watching_ = profile.watch(kResults, [this](const auto& /*changed*/) { subscribe(); });
}

void ResultList::add(const Game& game) {
  std::optional<GameResult> result = GameResult::of(game);
  const std::string key = GameResult::keyOf(game);
  if (!result || profile_.find(kResults, key) || standings_.stepOf(game)) return;
  // A clock that was set back must not put this game before earlier ones.
  result->ended = std::max(clock_.date(), standings_.latestDate() + 1);
  standings_.add(key, *result);
  saveCopy();
  // An answer that is on its way lacks this result. Adding it subscribes anew.
  subscription_.reset();
  profile_.add(kResults, key, *result);
}

void ResultList::subscribe() {
  if (subscription_) return;
  subscription_ = archive_.ask("standings", Json::object({{"sweep", !swept_}}), [this](const auto& reply) {
    if (!reply) return subscription_.reset();
    standings_ = Standings::fromJson((*reply)["standings"]).value_or(standings_);
    stamp_ = (*reply)["stamp"].integer().value_or(0);
    swept_ = swept_ || (*reply)["swept"].boolean().value_or(false);
    saveCopy();
  });
}

void ResultList::loadCopy() {
  storage_.load(kStandingsDocument, kStandingsVersion, [this](const Json& copy) {
    const std::optional<Standings> standings = Standings::fromJson(copy["standings"]);
    if (!standings) return false;
    standings_ = *standings;
    stamp_ = copy["stamp"].integer().value_or(0);
    swept_ = copy["swept"].boolean() == true;
    return true;
  });
}

void ResultList::saveCopy() {
  storage_.save(
      kStandingsDocument,
      Json::object(
          {{"version", kStandingsVersion}, {"standings", standings_.toJson()}, {"stamp", stamp_}, {"swept", swept_}}));
}

}  // namespace reversi
