#include "ui/review/review_dialogs.hpp"

#include <array>

#include "app/review/review_export.hpp"
#include "ui/board/board_painter.hpp"
#include "ui/kit/panels.hpp"
#include "ui/play/setup_dialog.hpp"
#include "ui/review/dealt_moves.hpp"
#include "ui/review/review_cards.hpp"
#include "ui/review/score_graph.hpp"

namespace reversi::ui {
namespace {

/// In the order of ReviewDialogs::Kind.
constexpr std::array kReviewDialogTitles{
    "", "review.more", "review.export", "review.summary", "review.playOn", "notes.title", "diagram.title"};
constexpr std::array kExportFormats{RecordFormat::Transcript, RecordFormat::Obf, RecordFormat::Ggf, RecordFormat::Sgf,
                                    RecordFormat::Pgn};

/// Cuts a row from the top of `area`, and gives its halves.
std::array<Rect, 2> cutButtonPair(Rect& area) {
  const Rect row = area.cutTop(kControlHeight, kGap);
  return {row.column(0, 2, kGap), row.column(1, 2, kGap)};
}

}  // namespace

void ReviewDialogs::draw(Ui& ui) {
  if (open_ == Kind::None) return;
  const ReviewView view = review_.view();
  const char* const title = kReviewDialogTitles[std::to_underlying(open_)];
  Dialog spec{ui.text(title), [&](Rect& area) { drawContent(ui, area, view); }};
  if (open_ == Kind::PlayOn) {
    spec.buttons.push_back({"start", {.label = ui.text("setup.start"), .look = Button::Look::Primary}, [this] {
                              open_ = Kind::None;
                              review_.playOn(side_, opponent_);
                            }});
  }
  if (open_ == Kind::Notes) {
    spec.buttons.push_back({"save", {.label = ui.text("notes.save"), .look = Button::Look::Primary}, [this] {
                              open_ = Kind::None;
                              notes_.save();
                            }});
  }
  if (dialog(ui, title, spec)) open_ = Kind::None;
}

void ReviewDialogs::drawContent(Ui& ui, Rect& area, const ReviewView& view) {
  switch (open_) {
    case Kind::None: break;
    case Kind::More: drawMore(ui, area, view); break;
    case Kind::Export: drawExport(ui, area, view); break;
    case Kind::Summary: drawSummary(ui, area, view); break;
    case Kind::Notes: notes_.draw(ui, area); break;
    case Kind::Diagram:
      if (diagramForm(ui, area, context_, review_.session().open(), diagram_)) open_ = Kind::None;
      break;
    case Kind::PlayOn: drawPlayOn(ui, area); break;
  }
}

void ReviewDialogs::drawMore(Ui& ui, Rect& area, const ReviewView& view) {
  ReviewSession& session = review_.session();
  auto pair = cutButtonPair(area);
  if (finish(ui, "review.playOn", pair[0], view.playOnAs.has_value())) {
    side_ = *view.playOnAs;
    opponent_ = context_.settings().setup.level;
    open_ = Kind::PlayOn;
  }
  if (finish(ui, "review.editor", pair[1])) session.startEditing();
  pair = cutButtonPair(area);
  if (finish(ui, "review.summary", pair[0], view.state != ReviewState::Unasked)) {
    open_ = Kind::Summary;
  }
  if (finish(ui, "review.export", pair[1])) open_ = Kind::Export;
  pair = cutButtonPair(area);
  if (finish(ui, "review.overview", pair[0], view.canStepBack)) session.jumpToMove(0);
  if (finish(ui, "review.nextError", pair[1], view.hasErrors)) session.nextError();
  pair = cutButtonPair(area);
  if (finish(ui, "review.turn", pair[0])) ++session.options.quarterTurns;
  if (finish(ui, "review.import", pair[1])) review_.openImport();
  if (finish(ui, "notes.title", area.cutTop(kControlHeight, kGap), session.open().isStored())) {
    notes_.open();
    open_ = Kind::Notes;
  }
  const bool backToPlayed =
      !review_.showsPlayedGame() && finish(ui, "review.inPlay", area.cutTop(kControlHeight, kGap));

  const auto option = [&](const char* key, bool& on) {
    if (toggle(ui, key, area.cutTop(kControlHeight), ui.text(key), on)) on = !on;
  };
  dealtMovesControl(ui, area, session);
  option("review.numbers", session.options.numbers);
  option("review.stable", session.options.stable);
  option("review.frontier", session.options.frontier);
  option("review.mirror", session.options.mirrored);
  paragraph(ui, "keys", area, ui.text("review.keys"), kSmallText, ui.theme.muted);
  // Last, because it replaces the session.
  if (backToPlayed) review_.showPlayedGame();
}

void ReviewDialogs::drawExport(Ui& ui, Rect& area, const ReviewView& view) {
  const OpenGame& game = review_.session().open();
  const std::vector<Choice> formats{
      {ui.text("review.export.transcript")}, {ui.text("review.export.board")}, {"GGF", "Edax"}, {"SGF"}, {"PGN"}};
  format_ = choose(ui, "format", area, ui.text("review.export.format"), formats, format_).value_or(format_);
  const RecordFormat format = kExportFormats[format_];

  const Rect preview = area.cutTop(3 * kSmallText.lineHeight() + 2 * kGap, kGap);
  ui.paint.fill(preview, ui.theme.page, kRadius);
  std::string text = exportText(game, format, ui.text);
  for (char& character : text) character = character == '\n' ? ' ' : character;
  ui.paint.wrappedText(preview.inset(kGap), text, kSmallText, ui.theme.muted);

  auto pair = cutButtonPair(area);
  if (finish(ui, "review.export.copy", pair[0], true, Button::Look::Primary)) copyGame(context_, game, format);
  if (finish(ui, "review.export.download", pair[1])) downloadGame(context_, game, format);
  pair = cutButtonPair(area);
  if (finish(ui, "review.export.link", pair[0])) copyGameLink(context_, game);
  if (finish(ui, "review.export.picture", pair[1])) {
    ui.savePicture({exportFileName(game, "png"), [board = view.board](Painter& paint, Rect bounds) {
                      drawBoardPicture(paint, bounds, board, true);
                    }});
  }
  pair = cutButtonPair(area);
  if (finish(ui, "notes.share", pair[0])) copyStudyLink(context_, game);
  if (finish(ui, "diagram.title", pair[1])) open_ = Kind::Diagram;
  area.cutTop(4);
}

void ReviewDialogs::drawSummary(Ui& ui, Rect& area, const ReviewView& view) {
  ReviewSession& session = review_.session();
  summaryTable(ui, area, view, *view.report);
  lossGraph(ui, area, *view.report);
  paragraph(ui, "grading", area, ui.text("review.summary.grading"), kSmallText, ui.theme.muted);
  const Rect row = area.cutTop(kControlHeight, kGap);
  if (view.state == ReviewState::Stopped) {
    if (finish(ui, "review.resume", row)) session.startReview();
  } else if (finish(ui, "review.deeper", row, view.canDeepen)) {
    session.deepenReview();
  }
  area.cutTop(4);
}

void ReviewDialogs::drawPlayOn(Ui& ui, Rect& area) {
  const std::vector<Choice> sides{{ui.text("color.black")}, {ui.text("color.white")}};
  if (const auto picked = choose(ui, "side", area, ui.text("setup.side"), sides, std::to_underlying(side_))) {
    side_ = kColors[*picked];
  }
  opponent_ = chooseLevel(ui, "level", area, ui.text("setup.level"), opponent_, context_).value_or(opponent_);
}

bool ReviewDialogs::finish(Ui& ui, const char* key, Rect rect, bool enabled, Button::Look look) {
  const bool pressed = button(ui, key, rect, {.label = ui.text(key), .look = look, .enabled = enabled});
  if (pressed) open_ = Kind::None;
  return pressed;
}

}  // namespace reversi::ui
