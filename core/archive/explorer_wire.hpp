#pragma once

#include <optional>
#include <vector>

#include "explorer/exploration.hpp"
#include "text/message.hpp"

// The explorer's questions and answers, and their JSON.
namespace reversi {

struct ExplorerQuestion {
  Position position;
  ExplorerFilter filter;

  bool operator==(const ExplorerQuestion&) const = default;
};

struct ExplorerAnswer {
  Exploration found;
  /// For each colour, if the filter names a player.
  std::vector<PlayerProfile> profiles;
  bool hasGames = false;
  /// More games are still being read.
  bool partial = false;
  std::optional<Message> trouble;
};

namespace wire {

Json write(const ExplorerQuestion& question);
ExplorerQuestion readExplorerQuestion(const Json& json);

Json write(const ExplorerAnswer& answer);
ExplorerAnswer readExplorerAnswer(const Json& json);

}  // namespace wire
}  // namespace reversi
