#include "app/games/game_database.hpp"

#include "app/games/game_summary.hpp"

namespace reversi {

GameDatabase::GameDatabase(Context& context) : context_(context) {
  context.mailbox.on("gamesTemporary", [this](const Json&) { temporary_ = true; });
}

void GameDatabase::visit(std::string id, Visitor visitor) {
  visits_.push_back({std::move(id), std::move(visitor)});
  if (visits_.size() == 1) readFirst();
}

void GameDatabase::protect() {
  if (std::exchange(askedToProtect_, true)) return;
  context_.mailbox.ask("protectGames", {},
                       [this](const Json& answer) { protected_ = answer["value"].boolean() == true; });
}

Json GameDatabase::change(const StoredGame& game, const Json& was) {
  return Json::object(
      {{"id", game.kept.id}, {"was", was}, {"game", game.write()}, {"summary", GameSummary::write(game)}});
}

FoundGame GameDatabase::found(const Json& stored) {
  if (stored.isNull()) return std::unexpected(Unread::Absent);
  return StoredGame::read(stored.string().value_or(""));
}

Message GameDatabase::explainFailure(const Json& error) {
  const std::string name = error.string().value_or("");
  if (name.empty()) return Message("games.unreachable");
  return name == "QuotaExceededError" ? Message("games.full") : Message("games.failed").with("error", name);
}

void GameDatabase::readFirst() {
  context_.mailbox.ask("readGames", {{"ids", Json::array({visits_.front().id})}},
                       [this](const Json& answer) { writeFirst(answer); });
}

void GameDatabase::writeFirst(const Json& answer) {
  const std::vector<Json> texts = answer["value"].items();
  // A copy, since the visitor may ask for more visits.
  const Visitor visitor = visits_.front().visitor;
  const auto game = visitor(texts.empty() ? std::unexpected(Unread::Unreachable) : found(texts.front()));
  if (!game || texts.empty()) return finishFirst();

  context_.mailbox.ask("writeGames", {{"changes", Json::array({change(*game, texts.front())})}},
                       [this](const Json& written) { judgeWrite(written); });
}

void GameDatabase::judgeWrite(const Json& answer) {
  constexpr int kMostRefusals = 10;
  const bool refused = answer["value"]["refused"].integer() > 0;
  if (refused && ++visits_.front().refusals < kMostRefusals) return readFirst();
  const bool failed = refused || !answer["error"].isNull();
  if (failed && !failing_) {
    context_.notices.warn(Message("games.notKept").with("reason", explainFailure(answer["error"])));
  }
  failing_ = failed;
  finishFirst();
}

void GameDatabase::finishFirst() {
  visits_.erase(visits_.begin());
  if (!visits_.empty()) readFirst();
}

}  // namespace reversi
