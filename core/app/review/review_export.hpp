#pragma once

#include <string>

#include "app/context.hpp"
#include "notation/record_writer.hpp"
#include "notation/svg_diagram.hpp"
#include "store/open_game.hpp"

// Taking a game out. Inside a variation, it is the line on the board that goes.
namespace reversi {

std::string exportText(const OpenGame& open, RecordFormat format, const Catalogue& text);
std::string exportFileName(const OpenGame& open, std::string_view extension);

void copyGame(Context& context, const OpenGame& open, RecordFormat format);
void downloadGame(Context& context, const OpenGame& open, RecordFormat format);
void copyGameLink(Context& context, const OpenGame& open);
/// A link that opens Review at the move on the board, with the variations and comments.
void copyStudyLink(Context& context, const OpenGame& open);
/// Adds the caption.
void downloadDiagram(Context& context, const OpenGame& open, DiagramStyle style, bool asPng);

}  // namespace reversi
