#pragma once

#include <vector>

#include "protocol/search.hpp"
#include "text/json.hpp"

// How the coach's commands spell squares and scores.
namespace reversi::coach {

Json squaresJson(const auto& squares) {
  std::vector<Json> names;
  for (const Square square : squares) names.emplace_back(square.name());
  return Json::array(names);
}

/// A whole number if it is exact.
inline Json scoreJson(Score score) {
  return score.exact ? Json(score.roundedDiscs()) : Json(static_cast<double>(score.centidiscs) / Score::kPerDisc);
}

/// "+4", or "~+4" for an estimate.
inline std::string scoreText(Score score) {
  const int discs = score.roundedDiscs();
  return (score.exact ? "" : "~") + std::string(discs > 0 ? "+" : "") + std::to_string(discs);
}

}  // namespace reversi::coach
