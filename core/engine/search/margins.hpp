#pragma once

#include <optional>

namespace reversi {

/// How much of the tree the midgame search may leave out.
enum class Pruning {
  /// The value is that of plain minimax.
  None,
  /// Only what ProbCut finds very unlikely to matter. A depth then stands for a steady quality.
  Careful,
  /// Unpromising moves too. Each depth is worth less, but more is seen in the same time.
  Bold,
};

/// How far off a value must be before the search takes its word. A share is in hundredths of the standard deviation
/// that ProbCut's fit gives for the two depths. The defaults are those of careful pruning.
struct Margins {
  /// Shares that a shallow search must lie above the window, or below it.
  int high = 110;
  int low = 110;
  /// The share by which the static value settles a node without that search.
  int sure = 165;
  /// A move that sorts so great a share below the best is not searched.
  int hopeless = 165;
  /// Added to the shares for every ten discs of lead, since large leads are known less exactly.
  int perLead = 0;
  /// In centidiscs: a search of odd depth gives its own side the last move, and so finds a little more.
  int tempo = 0;
  /// In centidiscs, when sorting: a move that leaves few replies is quicker to search.
  int replyCost = 40;

  // Only bold pruning has the rest.

  /// The share by which a shallower result in the table settles a node.
  std::optional<int> table;
  /// A move is searched one ply less for each such share that it sorts below the best.
  std::optional<int> perReduction;
  /// In centidiscs: one ply from the end, the static value settles a node that it exceeds by this much.
  std::optional<int> standPat;
  /// In centidiscs for each ply left: how much better than its history a move may turn out.
  std::optional<int> surprise;
};

// The bold margins were tuned by self-play. A wide board has so many moves that most must go unseen.
inline constexpr Margins kCarefulMargins;
inline constexpr Margins kBoldMargins{.high = 110,
                                      .low = 88,
                                      .sure = 210,
                                      .hopeless = 138,
                                      .perLead = 30,
                                      .tempo = 50,
                                      .table = 135,
                                      .perReduction = 45,
                                      .standPat = 300};
inline constexpr Margins kWideBoldMargins{.high = 77,
                                          .low = 64,
                                          .sure = 168,
                                          .hopeless = 54,
                                          .tempo = 40,
                                          .replyCost = 10,
                                          .table = 150,
                                          .perReduction = 60,
                                          .standPat = 40,
                                          .surprise = 150};

}  // namespace reversi
