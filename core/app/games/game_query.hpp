#pragma once

#include <string>

#include "archive/listing.hpp"
#include "text/catalogue.hpp"

namespace reversi {

/// Finds an opening's name or a line of moves, and "as Black" or "as White", among the words of a search.
GameQuery readGameQuery(const std::string& typed, const Catalogue& text);

}  // namespace reversi
