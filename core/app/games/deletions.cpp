#include "app/games/deletions.hpp"

namespace reversi {
namespace {

constexpr const char* kGamesDeleted = "games.deleted";

}  // namespace

Bin& Deletions::freshBin() {
  if (!context_.notices.shows(kGamesDeleted) && !bin_.isBusy()) bin_.empty();
  return bin_;
}

void Deletions::announce() {
  if (bin_.count() == 0) return;
  context_.notices.inform(Message(kGamesDeleted).with("count", bin_.count()),
                          NoticeAction{Message("games.undo"), [this] { undo(); }});
}

void Deletions::remove(std::vector<GameKey> games) {
  freshBin().remove(std::move(games), [this](const std::optional<Message>& failure) {
    failure ? context_.notices.warn(*failure) : announce();
  });
}

void Deletions::undo() {
  context_.notices.withdraw(kGamesDeleted);
  bin_.undo([this](const std::optional<Message>& failure) {
    if (failure) context_.notices.warn(*failure, NoticeAction{Message("games.undo"), [this] { undo(); }});
  });
}

}  // namespace reversi
