#include "ui/study/study_dialogs.hpp"

#include <array>

#include "app/study/study_export.hpp"
#include "app/study/study_session.hpp"
#include "ui/board/board_painter.hpp"
#include "ui/kit/panels.hpp"
#include "ui/screens/setup_dialog.hpp"
#include "ui/study/study_cards.hpp"

namespace reversi::ui {
namespace {

/// In the order of StudyDialogs::Kind.
constexpr std::array kStudyDialogTitles{
    "", "study.more", "study.export", "study.summary", "moves.label", "study.playOn", "study.retry"};
constexpr std::array kExportFormats{RecordFormat::Transcript, RecordFormat::Obf, RecordFormat::Ggf, RecordFormat::Sgf,
                                    RecordFormat::Pgn};

/// Cuts a row from the top of `area`, and gives its halves.
std::array<Rect, 2> cutButtonPair(Rect& area) {
  const Rect row = area.cutTop(kControlHeight, kGap);
  return {row.column(0, 2, kGap), row.column(1, 2, kGap)};
}

}  // namespace

void StudyDialogs::draw(Ui& ui, const StudyView& view) {
  if (open_ == Kind::None) return;
  const char* const title = kStudyDialogTitles[std::to_underlying(open_)];
  Dialog spec{ui.text(title), [&](Rect& area) { drawContent(ui, area, view); }};
  if (open_ == Kind::PlayOn) {
    spec.buttons.push_back({"start", {.label = ui.text("setup.start"), .look = Button::Look::Primary}, [this] {
                              open_ = Kind::None;
                              app_.study.session().playOn(side_, opponent_);
                            }});
  }
  if (dialog(ui, title, spec)) open_ = Kind::None;
}

void StudyDialogs::drawContent(Ui& ui, Rect& area, const StudyView& view) {
  switch (open_) {
    case Kind::None: break;
    case Kind::More: drawMore(ui, area, view); break;
    case Kind::Export: drawExport(ui, area, view); break;
    case Kind::Summary: drawSummary(ui, area, view); break;
    case Kind::PlayOn: drawPlayOn(ui, area); break;
    case Kind::Moves:
      if (const auto node = moves_.draw(ui, area.cutTop(ui.screen.height * 0.6F, kGap), view.moves, view.shown)) {
        app_.study.session().jumpTo(*node);
        if (ui.actionOn(Action::Kind::Activate) != nullptr) open_ = Kind::None;
      }
      break;
    case Kind::RetrySide: {
      paragraph(ui, "whose", area, ui.text("study.retry.whose"), kBodyText, ui.theme.text);
      const auto [left, right] = cutButtonPair(area);
      if (finish(ui, "color.black", left)) app_.study.session().startRetry(Color::Black);
      if (finish(ui, "color.white", right)) app_.study.session().startRetry(Color::White);
      area.cutTop(4);
    }
  }
}

void StudyDialogs::drawMore(Ui& ui, Rect& area, const StudyView& view) {
  StudySession& session = app_.study.session();
  const Position& position = session.game().shown().position;
  auto pair = cutButtonPair(area);
  if (finish(ui, "study.playOn", pair[0], !position.isOver())) {
    side_ = position.toMove();
    opponent_ = app_.context.settings().setup.level;
    open_ = Kind::PlayOn;
  }
  if (finish(ui, "study.editor", pair[1])) session.startEditing();
  pair = cutButtonPair(area);
  if (finish(ui, "study.summary", pair[0], session.reviewer().state() != Reviewer::State::Unasked)) {
    open_ = Kind::Summary;
  }
  if (finish(ui, "moves.label", pair[1], !view.moves.empty())) {
    moves_ = {};
    open_ = Kind::Moves;
  }
  pair = cutButtonPair(area);
  if (finish(ui, "study.turn", pair[0])) ++session.options.quarterTurns;
  if (finish(ui, "study.import", pair[1])) app_.library.openImport();
  const bool backToPlayed =
      !app_.study.showsPlayedGame() && finish(ui, "study.inPlay", area.cutTop(kControlHeight, kGap));

  const auto option = [&](const char* key, bool& on) {
    if (toggle(ui, key, area.cutTop(kControlHeight), ui.text(key), on)) on = !on;
  };
  option("study.stable", session.options.stable);
  option("study.frontier", session.options.frontier);
  option("study.mirror", session.options.mirrored);
  paragraph(ui, "keys", area, ui.text("study.keys"), kSmallText, ui.theme.muted);
  // Last, because it replaces the session.
  if (backToPlayed) app_.study.showPlayedGame();
}

void StudyDialogs::drawExport(Ui& ui, Rect& area, const StudyView& view) {
  const StudiedGame& game = app_.study.session().game();
  const std::vector<Choice> formats{
      {ui.text("study.export.transcript")}, {ui.text("study.export.board")}, {"GGF"}, {"SGF"}, {"PGN"}};
  format_ = choose(ui, "format", area, ui.text("study.export.format"), formats, format_).value_or(format_);
  const RecordFormat format = kExportFormats[format_];

  const Rect preview = area.cutTop(3 * kSmallText.lineHeight() + 2 * kGap, kGap);
  ui.paint.fill(preview, ui.theme.page, kRadius);
  std::string text = exportText(game, format, ui.text);
  for (char& character : text) character = character == '\n' ? ' ' : character;
  ui.paint.wrappedText(preview.inset(kGap), text, kSmallText, ui.theme.muted);

  auto pair = cutButtonPair(area);
  if (finish(ui, "study.export.copy", pair[0], true, Button::Look::Primary)) copyGame(app_.context, game, format);
  if (finish(ui, "study.export.download", pair[1])) downloadGame(app_.context, game, format);
  pair = cutButtonPair(area);
  if (finish(ui, "study.export.link", pair[0])) copyGameLink(app_.context, game);
  if (finish(ui, "study.export.picture", pair[1])) {
    ui.savePicture({exportFileName(game, "png"), [board = view.board](Painter& paint, Rect bounds) {
                      drawBoardPicture(paint, bounds, board, true);
                    }});
  }
  area.cutTop(4);
}

void StudyDialogs::drawSummary(Ui& ui, Rect& area, const StudyView& view) {
  StudySession& session = app_.study.session();
  const Reviewer& reviewer = session.reviewer();
  const bool finished = reviewer.state() == Reviewer::State::Finished;
  summaryTable(ui, area, view, reviewer.report());
  if (finished) {
    paragraph(ui, "turn", area, ui.text(coach::describeTurningPoint(reviewer.report())), kSmallText, ui.theme.text);
  }
  const auto [left, right] = cutButtonPair(area);
  if (finish(ui, "study.summary.turningPoint", left, reviewer.report().turningPoint.has_value())) {
    session.showTurningPoint();
  }
  if (reviewer.state() == Reviewer::State::Stopped) {
    if (finish(ui, "study.resume", right)) session.startReview();
  } else if (finish(ui, "study.deeper", right, finished && reviewer.review().canDeepen())) {
    session.deepenReview();
  }
  area.cutTop(4);
}

void StudyDialogs::drawPlayOn(Ui& ui, Rect& area) {
  const std::vector<Choice> sides{{ui.text("color.black")}, {ui.text("color.white")}};
  if (const auto picked = choose(ui, "side", area, ui.text("setup.side"), sides, std::to_underlying(side_))) {
    side_ = kColors[*picked];
  }
  opponent_ = chooseLevel(ui, "level", area, ui.text("setup.level"), opponent_, app_.context).value_or(opponent_);
}

bool StudyDialogs::finish(Ui& ui, const char* key, Rect rect, bool enabled, Button::Look look) {
  const bool pressed = button(ui, key, rect, {.label = ui.text(key), .look = look, .enabled = enabled});
  if (pressed) open_ = Kind::None;
  return pressed;
}

}  // namespace reversi::ui
