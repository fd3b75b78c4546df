#include "app/review/review_export.hpp"

#include "app/view/words.hpp"
#include "notation/link.hpp"
#include "notation/study_link.hpp"
#include "text/strings.hpp"

namespace reversi {

std::string exportText(const OpenGame& open, RecordFormat format, const Catalogue& text) {
  Game game = open.game();
  const bool hasComputer = game.seats.black.level || game.seats.white.level;
  if (hasComputer) game.names = {text(nameOf(game, Color::Black)), text(nameOf(game, Color::White))};
  const bool wholeTree = format == RecordFormat::Sgf && game.isPlayed(open.cursor);
  return wholeTree ? writeRecord(game, format) : writeLine(game, open.cursor, format);
}

std::string exportFileName(const OpenGame& open, std::string_view extension) {
  const Rules rules = open.game().tree.rules();
  return "reversi-" + rules.name() + (rules.isStandard() ? "x" + rules.name() : "") + "." + std::string(extension);
}

void copyGame(Context& context, const OpenGame& open, RecordFormat format) {
  context.copy(std::string(trim(exportText(open, format, context.text))), Message("review.export.copied"));
}

void downloadGame(Context& context, const OpenGame& open, RecordFormat format) {
  context.files.download(exportFileName(open, fileExtension(format)), exportText(open, format, context.text));
}

void copyStudyLink(Context& context, const OpenGame& open) {
  context.share(context.addressOf(writeStudyLink(open.game(), open.cursor)));
}

void downloadDiagram(Context& context, const OpenGame& open, DiagramStyle style, bool asPng) {
  const Catalogue& text = context.text;
  const Game& game = open.game();
  const NodeId node = style.wholeGame ? game.lineEnd(open.cursor) : open.cursor;
  const Position& position = game.tree[node].position;
  style.caption = {text(Message("diagram.score")
                            .with("black", nameOf(game, Color::Black))
                            .with("white", nameOf(game, Color::White))
                            .with("first", position.count(Color::Black))
                            .with("second", position.count(Color::White)))};
  if (position.rules().fewerDiscsWin()) style.caption.push_back(text("variant.anti.title"));
  std::vector occasion{game.event, game.date};
  std::erase(occasion, "");
  if (!occasion.empty()) style.caption.push_back(text.list(occasion));
  if (!style.wholeGame && !position.isOver()) {
    style.caption.push_back(text(Message("status.toMove").with("color", colorLabel(position.toMove()))));
  }
  const std::string svg = writeSvgDiagram(game.tree, node, style);
  if (asPng) return context.browser.saveAsPng(exportFileName(open, "png"), svg);
  context.files.download(exportFileName(open, "svg"), svg);
}

void copyGameLink(Context& context, const OpenGame& open) {
  const Game& game = open.game();
  Game shared = game;
  if (!game.isFinished() || !game.isPlayed(open.cursor)) {
    shared = game.copyUpTo(game.lineEnd(open.cursor), Origin::Link);
    // Two people, so that no computer plays on when the link is opened.
    shared.seats = {};
    shared = withIdOfItsOwn(std::move(shared));
  }
  context.copy(context.addressOf(writeLink(shared)), Message("share.copied"));
}

}  // namespace reversi
