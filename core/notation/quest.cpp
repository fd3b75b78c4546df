#include "notation/quest.hpp"

#include "notation/decoding.hpp"
#include "notation/fields.hpp"
#include "notation/move_words.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

/// A status speaks of the side to move, as in "LOSE:RESIGN".
std::optional<Ending> readQuestEnding(std::string_view status, Color toMove) {
  if (!status.starts_with("WIN:") && !status.starts_with("LOSE:")) return std::nullopt;
  const Color winner = status.starts_with("WIN:") ? toMove : opposite(toMove);
  if (status.contains("RESIGN")) return Ending{Ending::Reason::Resignation, winner};
  return Ending{status.contains("TIMEUP") ? Ending::Reason::Time : Ending::Reason::Other, winner};
}

}  // namespace

std::optional<ReadGame> readQuest(std::string_view text, int size) {
  constexpr std::size_t kMostBytes = 1 << 18;
  if (text.size() > kMostBytes || !trim(text).starts_with('{')) return std::nullopt;
  const Json game = Json::parse(text);
  if (!game["position"]["moves"].isArray()) return std::nullopt;

  Replay replay;
  replay.startOfficial(size);
  const std::vector<Json> players = game["players"].items();
  for (std::size_t i = 0; i < kColors.size() && i < players.size(); ++i) {
    replay.record().names[kColors[i]] = readName(cleanText(players[i]["name"].string().value_or("")));
  }
  const std::string opening = game["position"]["startPos"].string().value_or("");
  for (const Word& word : splitWords(opening).words) {
    for (const WrittenMove& move : word.moves) replay.play(move);
  }
  std::string status = game["finalStatus"].string().value_or("");
  for (const Json& move : game["position"]["moves"].items()) {
    if (const auto square = move["m"].string()) replay.play(WrittenMove::parse(*square == "-" ? "--" : *square));
    status = move["s"].string().value_or(status);
  }
  replay.record().ending = readQuestEnding(status, replay.record().lastPosition().toMove());
  return replay.finish();
}

}  // namespace reversi
