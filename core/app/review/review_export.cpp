#include "app/review/review_export.hpp"

#include "notation/link.hpp"
#include "text/strings.hpp"

namespace reversi {

std::string exportText(const StudiedGame& game, RecordFormat format, const Catalogue& text) {
  const Record record = game.toExport(text);
  const bool wholeTree = format == RecordFormat::Sgf && !game.variationStart();
  return wholeTree ? writeRecord(record, format) : writeLine(record, game.cursor, format);
}

std::string exportFileName(const StudiedGame& game, std::string_view extension) {
  const std::string size = std::to_string(game.tree().size());
  return "reversi-" + size + "x" + size + "." + std::string(extension);
}

void copyGame(Context& context, const StudiedGame& game, RecordFormat format) {
  context.copy(std::string(trim(exportText(game, format, context.text))), Message("review.export.copied"));
}

void downloadGame(Context& context, const StudiedGame& game, RecordFormat format) {
  context.mailbox.send("saveText", {{"name", exportFileName(game, fileExtension(format))},
                                    {"text", exportText(game, format, context.text)}});
}

void copyGameLink(Context& context, const StudiedGame& game) {
  const Record record = game.toExport(context.text);
  // Two people, so that no computer plays on when the link is opened.
  Link link{.game = record.game, .players = {Player::human(), Player::human()}};
  const auto& ending = record.ending;
  if (ending && ending->reason == Ending::Reason::Resignation && ending->winner) {
    link.resigned = opposite(*ending->winner);
  }
  context.copy(context.addressOf(writeLink(link)), Message("share.copied"));
}

}  // namespace reversi
