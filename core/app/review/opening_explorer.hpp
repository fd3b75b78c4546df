#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/context.hpp"
#include "archive/explorer_wire.hpp"
#include "store/open_game.hpp"

namespace reversi {

struct ExplorerView {
  struct Row {
    Square move;
    Results results;
    /// The engine's value for the mover, once it is known.
    std::string value;
    std::string opening;
    std::string spoken;
  };

  /// The opening's name.
  std::string title;
  /// "702 games, everyone".
  std::string scope;
  std::vector<Row> rows;
  /// Why there are no games, or not all yet.
  std::string note;
  bool lacksBook = false;
  /// A line for each of the games that can be opened.
  std::vector<std::string> games;
  /// A sentence on each colour, if the filter names a player.
  std::vector<std::string> profile;
};

/// What people play from the position on the board, among the stored games.
class OpeningExplorer {
 public:
  explicit OpeningExplorer(Context& context) : context_(context) {}

  /// `values` are the engine's lines from the position, best first.
  ExplorerView view(const OpenGame& open, const std::vector<Line>& values) const;
  const ExploredGame& game(int index) const { return answer_->found.games[index]; }

  /// Asking the same again changes nothing. None stops the answers.
  void showPosition(const std::optional<Position>& position);

  ExplorerFilter filter;

 private:
  Context& context_;
  std::optional<ExplorerQuestion> question_;
  std::optional<ExplorerAnswer> answer_;
  Ticket asking_;
};

}  // namespace reversi
