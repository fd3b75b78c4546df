#include "app/play/narration.hpp"

namespace reversi {
namespace {

Message nameOf(const Game& game, Color side) {
  const auto level = game.players[side].level;
  return game.soleHuman() && level ? levelName(*level) : colorLabel(side);
}

Status narrateResult(const Game& game, const Catalogue& text) {
  const Position& end = game.latest().position;
  const auto winner = game.winner();
  const bool humanWon = winner && winner == game.soleHuman();
  const Color first = winner.value_or(Color::Black);
  const Color second = opposite(first);
  Status status{.tone = humanWon ? Status::Tone::Good : Status::Tone::Plain};
  if (game.resigned) {
    status.title = text(Message(humanWon ? "result.youWinByResignation" : "result.winsByResignation")
                            .with("name", nameOf(game, first)));
    status.detail = text(Message("result.resigned").with("color", colorLabel(second)));
    return status;
  }

  const char* const decisive = humanWon ? "result.youWin" : "result.wins";
  status.title = text(Message(winner ? decisive : "result.draw")
                          .with("name", nameOf(game, first))
                          .with("first", end.count(first))
                          .with("second", end.count(second)));
  std::vector sentences{text("result.gameOver")};
  if (!end.empties().empty()) {
    sentences.push_back(text(Message(winner ? "result.official" : "result.officialDraw")
                                 .with("first", end.officialScore()[first])
                                 .with("second", end.officialScore()[second])));
  }
  if (game.cursor != GameTree::kRoot) sentences.push_back(text(describeMove(game.tree, game.cursor, text)));
  status.detail = text.sentences(sentences);
  return status;
}

Message turnTitle(const Game& game) {
  const Color side = game.shown().position.toMove();
  if (game.awaitsOpening) return Message("status.choosingOpening");
  if (game.soleHuman() == side) return Message("status.yourMove");
  if (game.players[side].isHuman() || !game.showsLatest()) {
    return Message("status.toMove").with("color", colorLabel(side));
  }
  return Message("status.thinking").with("name", nameOf(game, side));
}

/// The moves that the computer has just made in a row, while the player had to pass.
SquareSet movesDuringPasses(const Game& game) {
  SquareSet moves;
  if (game.cursor == GameTree::kRoot || game.soleHuman() != opposite(game.shown().mover)) return moves;
  for (NodeId node = game.shown().parent; node != GameTree::kRoot && game.tree[node].passFollows;
       node = game.tree[node].parent) {
    moves.insert(game.tree[node].move);
  }
  return moves;
}

}  // namespace

Status narrate(const Game& game, const Catalogue& text) {
  if (game.showsResult()) return narrateResult(game, text);
  const auto& node = game.shown();
  Status status{.title = text(turnTitle(game))};
  std::vector<std::string> sentences;
  if (const SquareSet missed = movesDuringPasses(game); !missed.empty()) {
    sentences.push_back(text(Message("event.youPassed").with("squares", listSquares(missed, text))));
    status.tone = Status::Tone::Attention;
  }
  if (game.cursor != GameTree::kRoot) sentences.push_back(text(describeMove(game.tree, game.cursor, text)));
  if (node.passFollows) {
    sentences.push_back(text(describePass(opposite(node.position.toMove()))));
    status.tone = Status::Tone::Attention;
  }
  if (sentences.empty() && game.isHumanTurnAt(game.cursor) && !game.awaitsOpening) {
    sentences.push_back(text(Message("status.firstMove").with("color", colorLabel(node.position.toMove()))));
  }
  status.detail = text.sentences(sentences);
  return status;
}

std::optional<Message> bannerFor(const Game& game) {
  if (!game.shown().passFollows || game.showsResult()) return std::nullopt;
  const Color passer = opposite(game.shown().position.toMove());
  if (game.soleHuman() == passer) return Message("banner.youPass");
  return Message("banner.passes").with("color", colorLabel(passer));
}

}  // namespace reversi
