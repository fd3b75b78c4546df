#pragma once

#include <vector>

#include "notation/score_sheet.hpp"
#include "notation/slips.hpp"

namespace reversi {

/// A score sheet that the player is copying, and what is wrong with it so far.
class SheetForm {
 public:
  explicit SheetForm(ScoreSheet sheet = ScoreSheet());
  /// A blank form for text that is no draft.
  static SheetForm fromDraft(std::string_view draft);

  /// None while nothing is written on it.
  std::optional<std::string> draft() const;
  const ScoreSheet& sheet() const { return sheet_; }
  bool isStart(Square square) const { return read_.record.tree.start().at(square).has_value(); }
  /// The side that played there, as far as the game is legal.
  std::optional<Color> moverAt(Square square) const;
  /// Whether the square holds the first number that cannot be played.
  bool isBad(Square square) const;
  Message status() const;
  const std::vector<Slip>& slips() const { return slips_; }
  bool hasFault() const { return read_.fault.has_value(); }
  /// With the details, if it has moves and all are legal.
  std::optional<Game> game() const;

  /// Gives an empty square the lowest number that is missing, and empties any other.
  void tap(Square square);
  /// 0 empties the square.
  void write(Square square, int number);
  void mend(int slip);
  void startAgain(int size) { take(ScoreSheet(size)); }

  ByColor<std::string> names;
  std::string date;
  std::string event;

 private:
  void take(ScoreSheet sheet);

  ScoreSheet sheet_;
  ReadGame read_;
  std::vector<Slip> slips_;
};

}  // namespace reversi
