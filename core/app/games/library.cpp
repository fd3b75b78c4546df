#include "app/games/library.hpp"

#include "app/games/backup.hpp"
#include "app/games/game_database.hpp"
#include "app/games/game_list.hpp"
#include "app/games/import_box.hpp"
#include "app/games/merging.hpp"
#include "notation/record_writer.hpp"

namespace reversi {
namespace {

Message explainUnread(Unread reason) {
  if (reason == Unread::Absent) return Message("games.gone");
  if (reason == Unread::Unreachable) return Message("games.unreachable");
  return Message(reason == Unread::Newer ? "games.newer" : "games.damaged");
}

}  // namespace

Library::Library(Context& context)
    : context_(context),
      database_(std::make_unique<GameDatabase>(context)),
      list_(std::make_unique<GameList>(context)),
      importBox_(
          std::make_unique<ImportBox>(context, *database_, parts_, [this](KeptGame game) { show(std::move(game)); })) {}

Library::~Library() = default;

void Library::keepPlayed(const Game& game) {
  if (game.latest().number <= (game.resigned ? 0 : game.givenMoves)) return;
  StoredGame played{.kept = keptGameOf(game), .keptAt = game.startedAt};
  played.kept.record.date = calendarDay(game.startedAt + context_.clock.zoneOffset());
  played.played = outcomeOf(played.kept.record);
  if (const std::string text = played.write(); std::exchange(lastPlayed_, text) == text) return;
  update(played, [played](StoredGame& stored) { mergePlayed(stored, played); });

  // Some browsers ask the player, who should not be interrupted in the middle of a game.
  if (!game.isFinished()) return;
  database_->protect();
  if (database_->isTemporary()) warnOnce(Message("games.temporary"));
}

void Library::keep(KeptGame& game) {
  if (game.id.empty()) game.id = context_.newId();
  const StoredGame fresh{.kept = game, .keptAt = context_.clock.date()};
  update(fresh, [game, base = rebase(game)](StoredGame& stored) { mergeStudied(stored, game, base); });
}

void Library::load(const std::string& id, const std::function<void(std::optional<KeptGame>)>& onLoaded) {
  database_->visit(id, [this, onLoaded](FoundGame stored) {
    if (stored) rebase(stored->kept);
    onLoaded(stored ? std::optional(std::move(stored->kept)) : std::nullopt);
    return std::nullopt;
  });
}

void Library::openImport() { importBox_->open(); }

void Library::open(const std::string& id) {
  database_->visit(id, [this](FoundGame stored) {
    if (stored) {
      show(std::move(stored->kept));
    } else {
      context_.notices.warn(explainUnread(stored.error()));
    }
    return std::nullopt;
  });
}

void Library::downloadBackup() {
  const std::string day = calendarDay(context_.clock.date() + context_.clock.zoneOffset());
  const Json header = backupHeader(context_.settings(), parts_);
  context_.mailbox.ask("saveBackup", {{"name", "reversi-backup-" + day + ".jsonl"}, {"header", header}},
                       [this](const Json& answer) {
                         if (const auto games = answer["value"].integer()) {
                           context_.notices.inform(Message("backup.saved").with("count", *games));
                         } else {
                           context_.notices.warn(GameDatabase::explainFailure(answer["error"]));
                         }
                       });
}

void Library::update(const StoredGame& fresh, const std::function<void(StoredGame&)>& merge) {
  database_->visit(fresh.kept.id, [this, fresh, merge](FoundGame stored) -> std::optional<StoredGame> {
    if (stored) {
      const std::string before = stored->write();
      merge(*stored);
      if (stored->write() == before) return std::nullopt;
    } else if (stored.error() == Unread::Absent) {
      stored = fresh;
    } else {
      warnOnce(Message("games.notKept").with("reason", explainUnread(stored.error())));
      return std::nullopt;
    }
    stored->changedAt = context_.clock.date();
    return std::move(*stored);
  });
}

void Library::show(KeptGame game) {
  rebase(game);
  if (onOpen_) onOpen_(std::move(game));
}

std::string Library::rebase(const KeptGame& game) {
  return std::exchange(bases_[game.id], writeRecord(game.record, RecordFormat::Sgf));
}

void Library::warnOnce(Message message) {
  if (!std::exchange(warned_, true)) context_.notices.warn(std::move(message));
}

}  // namespace reversi
