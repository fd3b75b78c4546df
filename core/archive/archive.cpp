#include "archive/archive.hpp"

#include <utility>

#include "archive/wire.hpp"

namespace reversi {

Archive::Archive(GameDatabase& database, Files& files, Clock& clock, std::function<void(const Json&)> post)
    : database_(database),
      files_(files),
      clock_(clock),
      post_(std::move(post)),
      repository_(database, noStore_, clock, ""),
      bin_(repository_),
      explorer_(database, repository_, clock,
                [this] {
                  index_.followExplorer();
                  explore();
                }),
      index_(database, repository_, clock, explorer_),
      watching_(repository_.watch([this](const StoredGame* game) {
        if (game != nullptr) changed_.insert(game->id);
      })) {}

void Archive::receive(const Json& request) {
  handOverHeld();
  for (const StoredGame& game : wire::readGames(request["unsaved"])) repository_.hold(game);
  changed_.clear();

  const int id = wire::integerIn(request["id"]);
  const std::string type = wire::textIn(request["type"]);
  const Json body = request["body"];
  if (type == "look") {
    lookId_ = id;
    index_.look(wire::readLook(body));
  } else if (type == "lookAway") {
    index_.lookAway();
  } else if (type == "explore") {
    exploring_ = wire::readExplorerQuestion(body);
    exploringId_ = id;
    explore();
  } else if (type == "stopExploring") {
    exploring_.reset();
  } else if (type == "cleared") {
    repository_.changedElsewhere({});
    index_.catchUp();
  } else if (type == "import") {
    startImport(id, body);
  } else if (type == "cancelImport") {
    if (import_) import_->cancel();
  } else if (type == "remove") {
    remove(id, body);
  } else if (type == "undo") {
    bin_.undo(answerForBin(id));
  } else if (type == "backup") {
    startBackup(id, body);
  }
}

void Archive::publish() {
  handOverHeld();
  if (const auto listing = index_.takeNews()) reply(lookId_, wire::write(*listing));
  const int percent = import_ ? static_cast<int>(100 * import_->progress()) : importPercent_;
  if (percent == importPercent_) return;
  importPercent_ = percent;
  reply(importId_, Json::object({{"percent", percent}}));
}

void Archive::startImport(int id, const Json& body) {
  prepareBin(body);
  importId_ = id;
  importPercent_ = 0;
  const auto onEnd = [this, id](const ImportReport& report) {
    import_.reset();
    conclude(id, {{"report", wire::write(report)}, {"inBin", bin_.count()}});
  };
  import_ =
      std::make_unique<ImportJob>(repository_, bin_, files_, clock_, wire::readImportRequest(body["request"]), onEnd);
}

void Archive::remove(int id, const Json& body) {
  prepareBin(body);
  const GameKey named{wire::textIn(body["id"]), wire::textIn(body["line"])};
  std::vector<GameKey> games = named.id.empty() ? index_.found() : std::vector{named};
  if (games.empty()) return answerForBin(id)(std::nullopt);
  bin_.remove(std::move(games), answerForBin(id));
}

void Archive::startBackup(int id, const Json& body) {
  const Json contents = body["contents"];
  const std::vector<std::string> names = contents.keys();
  std::vector<Json::Field> fields;
  fields.reserve(names.size());
  for (const std::string& name : names) fields.emplace_back(name, contents[name]);
  const auto onEnd = [this, id](const BackupWriter::Result& result) {
    backup_.reset();
    conclude(id, {{"games", result.games}, {"failure", wire::write(result.failure)}});
  };
  backup_ = std::make_unique<BackupWriter>(database_, repository_, files_, wire::textIn(body["day"]), fields, onEnd);
}

void Archive::explore() {
  constexpr int kGamesListed = 20;
  if (!exploring_) return;
  auto [position, filter] = *exploring_;
  const PositionIndex& index = explorer_.index();
  ExplorerAnswer answer{.found = index.explore(position, filter, kGamesListed),
                        .hasGames = !index.empty(),
                        .partial = explorer_.isBuilding(),
                        .trouble = explorer_.trouble()};
  if (!filter.player.empty() || filter.ownGames) {
    for (const Color side : kColors) {
      filter.side = side;
      answer.profiles.push_back(index.profileOf(filter, position.size()));
    }
  }
  reply(exploringId_, wire::write(answer));
}

void Archive::prepareBin(const Json& body) {
  if (body["emptiesBin"].boolean() == true && !bin_.isBusy()) bin_.empty();
}

Bin::Done Archive::answerForBin(int id) {
  return [this, id](const std::optional<Message>& failure) {
    conclude(id, {{"inBin", bin_.count()}, {"failure", wire::write(failure)}});
  };
}

void Archive::conclude(int id, const std::vector<Json::Field>& body) {
  index_.catchUp();
  publish();
  reply(id, Json::object(body));
}

void Archive::reply(int id, const Json& body) { post_(Json::object({{"id", id}, {"body", body}})); }

void Archive::handOverHeld() {
  std::vector<const StoredGame*> held;
  for (const std::string& id : changed_) {
    if (const StoredGame* game = repository_.findUnsaved(id)) held.push_back(game);
  }
  changed_.clear();
  if (!held.empty()) post_(Json::object({{"held", wire::write(held)}}));
}

}  // namespace reversi
