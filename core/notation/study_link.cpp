#include "notation/study_link.hpp"

#include <algorithm>

#include "notation/decoding.hpp"
#include "notation/limits.hpp"
#include "notation/link.hpp"
#include "notation/move_text.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

/// Stands for no moves, since some programs drop an empty part.
constexpr std::string_view kAtStart = "start";

std::string percentEncoded(std::string_view text) {
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  std::string encoded;
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    const bool plain = isDigit(character) || isLetter(character) || character == '-';
    encoded += plain ? std::string{character} : std::string{'%', kHexDigits[byte >> 4], kHexDigits[byte & 15]};
  }
  return encoded;
}

std::string studyPath(const GameTree& tree, NodeId node) {
  return node == GameTree::kRoot ? std::string(kAtStart) : writeMoves(tree.movesTo(node));
}

std::string studyParts(const Game& game) {
  Game plain = game.copyUpTo(game.end, Origin::Imported);
  plain.seats = {};
  plain.ending = game.ending;
  std::string link = writeLink(plain);
  const auto add = [&link](const char* name, const std::string& value) {
    if (!value.empty()) link += '&' + std::string(name) + '=' + value;
  };
  add("blackname", percentEncoded(game.names.black));
  add("whitename", percentEncoded(game.names.white));
  add("date", percentEncoded(game.date));
  add("event", percentEncoded(game.event));
  for (const NodeId node : game.tree.nodes()) {
    const GameTree::Node& move = game.tree[node];
    if (!move.comment.empty()) {
      add("line", studyPath(game.tree, node) + ':' + percentEncoded(move.comment));
    } else if (move.children.empty() && node != game.end) {
      add("line", studyPath(game.tree, node));
    }
    for (const Drawing drawing : move.drawings) add("draw", studyPath(game.tree, node) + ':' + drawing.name());
  }
  return link;
}

}  // namespace

bool isStudyLink(std::string_view fragment) { return fragment.starts_with("#at="); }

std::expected<Study, Message> readStudyLink(std::string_view fragment) {
  auto link = readLink(fragment);
  if (!link) return std::unexpected(link.error());
  Study study{std::move(link->record)};
  Game& game = study.game;
  game.origin = Origin::Imported;
  game.seats = {};
  for (const std::string_view part : split(fragment.substr(1), '&')) {
    const std::string_view name = part.substr(0, part.find('='));
    const std::string value = cleanText(percentDecoded(part.substr(std::min(part.size(), name.size() + 1))));
    if (name == "blackname") game.names.black = cleanLine(value);
    if (name == "whitename") game.names.white = cleanLine(value);
    if (name == "date") game.date = cleanLine(value);
    if (name == "event") game.event = cleanLine(value);
    if (name != "line" && name != "at" && name != "draw") continue;
    const std::string path = value.substr(0, value.find(':'));
    const auto line = readMoves(game.tree.start(), path == kAtStart ? "" : path);
    if (!line) return std::unexpected(line.error());
    const NodeId node = *game.tree.play(GameTree::kRoot, line->movesTo(line->lineEnd()));
    if (node > kMostMoves) return std::unexpected(Message("review.full").with("count", kMostMoves));
    if (name == "at") study.shown = node;
    if (path.size() == value.size()) continue;
    const std::string note = value.substr(path.size() + 1);
    if (name != "draw") {
      game.tree.setComment(node, note);
    } else if (const auto drawing = Drawing::parse(note, game.tree.size())) {
      game.tree.draw(node, *drawing);
    } else {
      return std::unexpected(Message("moves.notSquare").with("text", excerpt(note)));
    }
  }
  game.id = digest(fragment.substr(std::min(fragment.size(), fragment.find('&'))));
  return study;
}

std::string writeStudyLink(const Game& game, NodeId shown) {
  return "#at=" + studyPath(game.tree, shown) + '&' + studyParts(game).substr(1);
}

}  // namespace reversi
