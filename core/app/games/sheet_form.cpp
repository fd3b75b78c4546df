#include "app/games/sheet_form.hpp"

#include "text/json.hpp"
#include "text/strings.hpp"

namespace reversi {

SheetForm::SheetForm(ScoreSheet sheet) { take(std::move(sheet)); }

SheetForm SheetForm::fromDraft(std::string_view draft) {
  const Json json = Json::parse(draft);
  const int size = json["size"].integer(0, kMaxSize).value_or(0);
  const std::vector<Json> numbers = json["numbers"].items();
  if (!isBoardSize(size) || std::ssize(numbers) != size * size) return SheetForm();
  ScoreSheet sheet(size);
  for (const Square square : SquareSet::board(size)) {
    sheet.write(square, numbers[square.row() * size + square.column()].integer(0, size * size).value_or(0));
  }
  SheetForm form(std::move(sheet));
  for (const Color side : kColors) form.names[side] = json[colorName(side)].string().value_or("");
  form.date = json["date"].string().value_or("");
  form.event = json["event"].string().value_or("");
  return form;
}

std::optional<std::string> SheetForm::draft() const {
  const int size = sheet_.size();
  if (sheet_ == ScoreSheet(size) && (names.black + names.white + date + event).empty()) return std::nullopt;
  std::vector<Json> numbers;
  for (const Square square : SquareSet::board(size)) numbers.emplace_back(sheet_.numberAt(square));
  return Json::object({{"size", size},
                       {"numbers", Json::array(numbers)},
                       {"black", names.black},
                       {"white", names.white},
                       {"date", date},
                       {"event", event}})
      .dump();
}

std::optional<Color> SheetForm::moverAt(Square square) const {
  const Game& legal = read_.record;
  const int number = sheet_.numberAt(square);
  if (number == 0) return legal.tree.start().at(square);
  return number <= legal.last().number ? std::optional(legal.tree[legal.nodeAt(number)].mover) : std::nullopt;
}

bool SheetForm::isBad(Square square) const {
  return hasFault() && sheet_.numberAt(square) == read_.record.last().number + 1;
}

Message SheetForm::status() const {
  const Game& game = read_.record;
  if (hasFault() && read_.fault->move == 0) return read_.fault->reason;
  if (hasFault()) return Message("moves.bad").with("number", read_.fault->move).with("reason", read_.fault->reason);
  if (!game.isFinished()) return Message("sheet.next").with("number", sheet_.firstMissing());
  const Position& last = game.lastPosition();
  return Message("sheet.whole").with("black", last.count(Color::Black)).with("white", last.count(Color::White));
}

std::optional<Game> SheetForm::game() const {
  if (hasFault() || !read_.hasLegalPart()) return std::nullopt;
  Game game = read_.record;
  for (const Color side : kColors) game.names[side] = trim(names[side]);
  game.date = trim(date);
  game.event = trim(event);
  return game;
}

void SheetForm::tap(Square square) { write(square, sheet_.numberAt(square) > 0 ? 0 : sheet_.firstMissing()); }

void SheetForm::write(Square square, int number) {
  if (isStart(square)) return;
  ScoreSheet sheet = sheet_;
  sheet.write(square, number);
  take(std::move(sheet));
}

void SheetForm::mend(int slip) {
  const std::vector<Square>& moves = slips_[slip].moves;
  take(ScoreSheet(sheet_.size(), {moves.begin(), moves.end()}));
}

void SheetForm::take(ScoreSheet sheet) {
  sheet_ = std::move(sheet);
  read_ = sheet_.read();
  slips_ = hasFault() ? findSlips(read_.record, read_.fault->written) : std::vector<Slip>();
}

}  // namespace reversi
