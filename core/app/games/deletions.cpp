#include "app/games/deletions.hpp"

#include "archive/wire.hpp"

namespace reversi {
namespace {

constexpr const char* kGamesDeleted = "games.deleted";

std::optional<Message> failureOfBin(const std::expected<Json, Message>& reply) {
  return reply ? wire::readMessage((*reply)["failure"]) : reply.error();
}

}  // namespace

bool Deletions::startsAfresh() const { return !context_.notices.shows(kGamesDeleted) && !removing_; }

void Deletions::announce(int gamesInBin) {
  if (gamesInBin == 0) return;
  context_.notices.inform(Message(kGamesDeleted).with("count", gamesInBin),
                          NoticeAction{Message("games.undo"), [this] { undo(); }});
}

void Deletions::remove(const GameKey& game) {
  const Json body = Json::object({{"id", game.id}, {"line", game.line}, {"emptiesBin", startsAfresh()}});
  removing_ = context_.archive.ask("remove", body, [this](const auto& reply) {
    removing_.reset();
    const auto failure = failureOfBin(reply);
    failure ? context_.notices.warn(*failure) : announce(wire::integerIn((*reply)["inBin"]));
  });
}

void Deletions::undo() {
  context_.notices.withdraw(kGamesDeleted);
  removing_.reset();
  undoing_ = context_.archive.ask("undo", {}, [this](const auto& reply) {
    undoing_ = {};
    const auto failure = failureOfBin(reply);
    if (failure) context_.notices.warn(*failure, NoticeAction{Message("games.undo"), [this] { undo(); }});
  });
}

}  // namespace reversi
