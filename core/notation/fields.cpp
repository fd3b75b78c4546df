#include "notation/fields.hpp"

#include <chrono>

#include "notation/board_string.hpp"
#include "notation/decoding.hpp"
#include "rules/square.hpp"
#include "text/strings.hpp"

namespace reversi {
namespace {

std::string_view takeDigits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

std::string datePart(unsigned value) { return (value < 10 ? "-0" : "-") + std::to_string(value); }

}  // namespace

std::string readName(std::string_view text) {
  return std::string(text.find_first_not_of('?') == std::string_view::npos ? "" : text);
}

std::string readDate(std::string_view text) {
  const std::string ascii = keyword(text);
  if (ascii.find_first_not_of("?.-") == std::string::npos) return "";
  std::string_view rest = ascii;
  std::string date(takeDigits(rest));
  if (const auto seconds = parseInt(date); seconds && date.size() >= 9 && rest.empty()) {
    using namespace std::chrono;
    const year_month_day day{floor<days>(sys_seconds(std::chrono::seconds(*seconds)))};
    return std::to_string(int{day.year()}) + datePart(unsigned{day.month()}) + datePart(unsigned{day.day()});
  }
  if (date.size() != 4 || (!rest.empty() && !std::string_view(".-/").contains(rest[0]))) return std::string(text);
  for (const int most : {12, 31}) {
    if (rest.size() < 2 || !std::string_view(".-/").contains(rest[0]) || rest[1] == '?') break;
    rest.remove_prefix(1);
    const int part = parseInt(takeDigits(rest)).value_or(0);
    if (part < 1 || part > most) return std::string(text);
    date += datePart(part);
  }
  return date;
}

std::expected<int, Message> readSize(std::string_view text) {
  const std::string ascii = keyword(text);
  std::string_view rest = ascii;
  const std::string_view digits = takeDigits(rest);
  if (rest == ".0" || rest == ",0" || rest == ".00") rest = {};
  const int size = parseInt(digits).value_or(0);
  if (isBoardSize(size) && (rest.empty() || ((rest[0] == 'x' || rest[0] == ':') && rest.substr(1) == digits))) {
    return size;
  }
  if (size > 0 && rest.empty()) return std::unexpected(Message("record.unsupportedSize").with("size", size));
  return std::unexpected(Message("link.badSize").with("text", excerpt(text)));
}

std::expected<Rules, Message> readRules(std::string_view size, Variant variant) {
  const auto read = readSize(size);
  return read ? rulesOn(*read, variant) : std::unexpected(read.error());
}

std::optional<Ending> readScore(std::string_view text) {
  const std::string score = keyword(text);
  if (score == "1/2-1/2" || score == "½-½" || score == "0.5-0.5") return Ending{Ending::Reason::Other};
  const std::size_t dash = score.find('-');
  if (dash == std::string::npos) return std::nullopt;
  const auto black = parseInt(trim(score.substr(0, dash)));
  const auto white = parseInt(trim(score.substr(dash + 1)));
  if (!black || !white || (black == 0 && white == 0)) return std::nullopt;
  if (black == white) return Ending{Ending::Reason::Other};
  return Ending{Ending::Reason::Other, black > white ? Color::Black : Color::White};
}

int dealtMovesIn(std::string_view name) {
  constexpr int kXotMoves = 8;
  const std::string words = ' ' + keyword(name) + ' ';
  for (std::size_t at = words.find("xot"); at != std::string::npos; at = words.find("xot", at + 1)) {
    if (!isLetter(words[at - 1]) && !isLetter(words[at + 3])) return kXotMoves;
  }
  return 0;
}

std::optional<Variant> variantIn(std::string_view text) {
  const std::string words = ' ' + keyword(text);
  if (words.contains(" anti") || words.contains("-anti")) return Variant::Anti;
  if (words.contains("octagon")) return Variant::Octagon;
  return words == " standard" ? std::optional(Variant::Standard) : std::nullopt;
}

std::string keyword(std::string_view text) { return lowerCase(trim(foldToAscii(text))); }

}  // namespace reversi
