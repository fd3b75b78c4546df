#pragma once

#include <string>

#include "app/context.hpp"
#include "notation/record_writer.hpp"
#include "store/open_game.hpp"

// Taking a game out. Inside a variation, it is the line on the board that goes.
namespace reversi {

std::string exportText(const OpenGame& open, RecordFormat format, const Catalogue& text);
std::string exportFileName(const OpenGame& open, std::string_view extension);

void copyGame(Context& context, const OpenGame& open, RecordFormat format);
void downloadGame(Context& context, const OpenGame& open, RecordFormat format);
void copyGameLink(Context& context, const OpenGame& open);

}  // namespace reversi
