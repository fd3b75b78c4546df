#pragma once

#include <string>

#include "app/context.hpp"
#include "app/review/studied_game.hpp"
#include "notation/record_writer.hpp"

// Taking a game out. Inside a variation, it is the line on the board that goes.
namespace reversi {

std::string exportText(const StudiedGame& game, RecordFormat format, const Catalogue& text);
std::string exportFileName(const StudiedGame& game, std::string_view extension);

void copyGame(Context& context, const StudiedGame& game, RecordFormat format);
void downloadGame(Context& context, const StudiedGame& game, RecordFormat format);
void copyGameLink(Context& context, const StudiedGame& game);

}  // namespace reversi
