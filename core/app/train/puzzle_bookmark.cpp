#include "app/train/puzzle_bookmark.hpp"

#include "coach/stored_text.hpp"
#include "notation/board_string.hpp"

namespace reversi {
namespace {

constexpr const char* kPuzzleBookmarkName = "bookmark.train";
constexpr int kPuzzleBookmarkVersion = 1;

}  // namespace

PuzzleBookmark::PuzzleBookmark(Storage& tabStorage) : storage_(tabStorage) {
  storage_.load(kPuzzleBookmarkName, kPuzzleBookmarkVersion, [this](const Json& document) {
    beforeReload_ = document;
    return true;
  });
}

void PuzzleBookmark::keepRated(const std::string& address, const coach::Problem& problem) {
  storage_.save(
      kPuzzleBookmarkName,
      Json::object({{"version", kPuzzleBookmarkVersion}, {"address", address}, {"rated", problemToJson(problem)}}));
}

void PuzzleBookmark::keepMistake(const Position& position) {
  storage_.save(kPuzzleBookmarkName,
                Json::object({{"version", kPuzzleBookmarkVersion}, {"mistake", writeBoardRows(position)}}));
}

void PuzzleBookmark::keepSprint(const coach::Sprint& sprint) {
  storage_.save(kPuzzleBookmarkName, Json::object({{"version", kPuzzleBookmarkVersion}, {"sprint", sprint.save()}}));
}

void PuzzleBookmark::forget() {
  beforeReload_ = {};
  storage_.remove(kPuzzleBookmarkName);
}

std::optional<coach::Problem> PuzzleBookmark::rated(const std::string& address) const {
  if (beforeReload_["address"].string() != address) return std::nullopt;
  return coach::problemFromJson(beforeReload_["rated"]);
}

std::optional<Position> PuzzleBookmark::mistake() const { return coach::loadPosition(beforeReload_["mistake"]); }

}  // namespace reversi
