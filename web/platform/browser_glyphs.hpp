#pragma once

namespace reversi {

/// Lets the font that was added last take the characters that it lacks from the browser's own fonts.
void mergeBrowserGlyphs(bool bold);

}  // namespace reversi
