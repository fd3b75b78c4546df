#include "rules/word_moves.hpp"

namespace reversi::word {
namespace {

constexpr Word ray(int column, int row, int across, int down) {
  Word cells = 0;
  for (column += across, row += down; column >= 0 && column < 8 && row < 8; column += across, row += down) {
    cells |= Word{1} << (row * 8 + column);
  }
  return cells;
}

}  // namespace

constexpr Mirrored::Tables Mirrored::makeTables() {
  Tables tables;
  for (int column = 0; column < 8; ++column) {
    for (int row = 0; row < 8; ++row) {
      for (int across = -1; across <= 1; ++across) {
        tables.rays[row * 8 + column][across + 1] = {ray(column, row, across, 1), ray(column, 7 - row, across, 1)};
      }
    }
    for (const int step : {-1, 1}) {
      int between = 0;
      for (int stop = column + step; stop >= 0 && stop < 8; between |= 1 << stop, stop += step) {
        for (int discs = 0; discs < 256; ++discs) {
          if ((discs >> stop & 1) != 0) tables.rowFlips[column][discs] |= between;
          if (discs < 64 && (discs << 1 & (between | 1 << stop)) == between)
            tables.rowStops[column][discs] |= 1 << stop;
        }
      }
    }
  }
  return tables;
}

constinit const Mirrored::Tables Mirrored::kTables = makeTables();

}  // namespace reversi::word
