#include "app/games/merging.hpp"

#include "notation/record_writer.hpp"

namespace reversi {
namespace {

bool hasBeenExplored(const GameTree& game) {
  for (NodeId node = game.lineEnd();; node = game[node].parent) {
    if (game[node].children.size() > 1 || !game[node].comment.empty()) return true;
    if (node == GameTree::kRoot) return false;
  }
}

/// Adds the other tree's moves and comments. Where a game was played or resigned to is a fact, so it grows no longer.
void graftVariations(KeptGame& kept, const GameTree& other) {
  GameTree& game = kept.record.game;
  game.graft(other, kept.players || kept.record.ending ? std::optional(game.lineEnd()) : std::nullopt);
}

}  // namespace

void mergePlayed(StoredGame& stored, const StoredGame& played) {
  const KeptGame before = std::exchange(stored.kept, played.kept);
  stored.played = played.played;
  stored.kept.review = before.review;
  if (!before.record.date.empty()) stored.kept.record.date = before.record.date;
  if (hasBeenExplored(before.record.game)) graftVariations(stored.kept, before.record.game);
}

void mergeStudied(StoredGame& stored, const KeptGame& studied, const std::string& base) {
  if (writeRecord(stored.kept.record, RecordFormat::Sgf) == base) {
    const std::string date = std::exchange(stored.kept.record, studied.record).date;
    if (studied.record.date.empty()) stored.kept.record.date = date;
  } else {
    graftVariations(stored.kept, studied.record.game);
  }
  if (!studied.review.isNull()) stored.kept.review = studied.review;
}

void mergeRestored(StoredGame& stored, StoredGame restored) {
  if (restored.changedAt > stored.changedAt) std::swap(stored, restored);
  const StoredGame& earlier = restored;
  if (!earlier.kept.players || hasBeenExplored(earlier.kept.record.game)) {
    graftVariations(stored.kept, earlier.kept.record.game);
  }
  if (stored.kept.review.isNull()) stored.kept.review = earlier.kept.review;
}

}  // namespace reversi
