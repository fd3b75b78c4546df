#include "app/games/stored_game.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <limits>

#include "notation/decoding.hpp"
#include "notation/record_writer.hpp"
#include "notation/sgf.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr std::array<std::string_view, 4> kOutcomeNames{"open", "black", "white", "draw"};
constexpr std::size_t kLongestGameId = 64;

bool isGameId(std::string_view id) {
  return !id.empty() && id.size() <= kLongestGameId &&
         std::ranges::all_of(id, [](char c) { return isLetter(c) || isDigit(c) || c == '-'; });
}

bool readPlayedPart(const Json& json, StoredGame& game) {
  const auto text = [&json](std::string_view key) { return json[key].string().value_or(""); };
  const auto black = Player::parse(text("black"));
  const auto white = Player::parse(text("white"));
  const auto given = json["givenMoves"].integer(0, kMaxSize * kMaxSize);
  const auto outcome = std::ranges::find(kOutcomeNames, text("outcome")) - kOutcomeNames.begin();
  if (!black || !white || !given || outcome == std::ssize(kOutcomeNames)) return false;
  game.kept.players = {*black, *white};
  game.kept.givenMoves = *given;
  game.played = static_cast<Outcome>(outcome);
  return true;
}

}  // namespace

Outcome outcomeOf(const Record& record) {
  if (!record.isFinished()) return Outcome::Open;
  const auto winner = record.winner();
  if (!winner) return Outcome::Draw;
  return winner == Color::Black ? Outcome::Black : Outcome::White;
}

std::string StoredGame::write() const {
  std::vector<Json::Field> fields{{"version", kVersion},    {"id", kept.id},
                                  {"keptAt", keptAt},       {"place", place},
                                  {"changedAt", changedAt}, {"sgf", writeRecord(kept.record, RecordFormat::Sgf)}};
  if (kept.players) {
    fields.emplace_back("played", Json::object({{"black", kept.players->black.name()},
                                                {"white", kept.players->white.name()},
                                                {"givenMoves", kept.givenMoves},
                                                {"outcome", kOutcomeNames[std::to_underlying(played)]}}));
  }
  if (!kept.review.isNull()) fields.emplace_back("review", kept.review);
  return Json::object(fields).dump();
}

FoundGame StoredGame::read(std::string_view line) {
  const Json json = Json::parse(line);
  const auto version = json["version"].integer();
  if (version > kVersion) return std::unexpected(Unread::Newer);
  const std::string id = json["id"].string().value_or("");
  const std::string sgf = cleanText(json["sgf"].string().value_or(""));
  if (version != kVersion || !isGameId(id) || !sgf.starts_with("(;")) return std::unexpected(Unread::Damaged);

  std::string_view rest = sgf;
  ReadGame content = takeSgf(rest, kDefaultSize);
  StoredGame game{.kept = {.id = id, .record = std::move(content.record), .review = json["review"]},
                  .keptAt = json["keptAt"].integer().value_or(0),
                  .place = json["place"].integer(0, std::numeric_limits<int>::max()).value_or(0),
                  .changedAt = json["changedAt"].integer().value_or(0)};
  if (content.fault || (!json["played"].isNull() && !readPlayedPart(json["played"], game))) {
    return std::unexpected(Unread::Damaged);
  }
  return game;
}

std::string idFromContent(const Record& record) {
  // FNV-1a.
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : writeRecord(record, RecordFormat::Sgf)) {
    hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  }
  std::array<char, 16> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), hash, 36).ptr};
}

std::string calendarDay(Milliseconds localTime) {
  using namespace std::chrono;
  const year_month_day date{sys_days(floor<days>(milliseconds(localTime)))};
  const auto part = [](unsigned value) { return (value < 10 ? "-0" : "-") + std::to_string(value); };
  return std::to_string(int{date.year()}) + part(unsigned{date.month()}) + part(unsigned{date.day()});
}

}  // namespace reversi
