#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/read_game.hpp"

namespace reversi {

/// The columns of a table with a header and one game to a row. A table without a header reads as plain text.
class CsvTable {
 public:
  /// Takes the text up to the end of the header, if one of the first rows names a column of transcripts.
  static std::optional<CsvTable> takeHeader(std::string_view& text);

  /// Takes rows up to the next that has moves. `rules` serve where no column gives a size or a variant.
  std::optional<ReadGame> takeGame(std::string_view& text, std::optional<Rules> rules) const;

 private:
  std::string_view cell(const std::vector<std::string>& row, std::initializer_list<std::string_view> names) const;
  void readDetails(const std::vector<std::string>& row, Game& game) const;

  char separator_ = ',';
  /// In lower case, and with only their letters.
  std::vector<std::string> names_;
  std::size_t movesColumn_ = 0;
};

}  // namespace reversi
