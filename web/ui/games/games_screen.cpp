#include "ui/games/games_screen.hpp"

#include "app/games/game_list.hpp"
#include "app/games/import_box.hpp"
#include "ui/board/game_cards.hpp"
#include "ui/games/games_dialogs.hpp"
#include "ui/games/games_icons.hpp"
#include "ui/kit/panels.hpp"

namespace reversi::ui {

GamesScreen::GamesScreen(App& app) : library_(app.library) {
  app.context.onChange([this, &context = app.context] {
    if (context.tab() == Tab::Games) {
      rows_.resume();
    } else {
      library_.importBox().dismissReport();
    }
  });
}

void GamesScreen::draw(Ui& ui, const Layout& layout) {
  GameList& list = library_.list();
  Rect panel = layout.body();
  const Rect toolbar = panel.cutBottom(kToolbarHeight, kPanelGap);
  drawStatus(ui, panel);
  std::string query = list.query();
  if (textField(ui, "search", panel.cutTop(kControlHeight, kPanelGap), "searchbox", ui.text("games.search"), query)) {
    list.search(query);
    rows_.rewind();
  }
  drawList(ui, layout.upright ? panel : layout.board);
  if (!layout.upright) {
    card(ui, panel);
    scrollArea(ui, "record", panel.inset(0, 4), ui.text("games.recordTitle"), [&](Rect& area) {
      area = area.inset(kPadding, kGap);
      heading(ui, "title", area, ui.text("games.recordTitle"));
      drawStandings(ui, area, list.standings());
    });
  }
  drawToolbar(ui, toolbar, layout.upright);
  if (ui.takeKey("Undo") || ui.takeKey("u")) list.undoRemoval();
}

void GamesScreen::drawStatus(Ui& ui, Rect& area) {
  const GameList& list = library_.list();
  Message title = Message("games.count").with("count", list.total());
  if (list.count() < list.total())
    title = Message("games.matches").with("count", list.count()).with("total", list.total());
  if (list.total() == 0) title = Message(list.isLoaded() ? "games.none" : "games.loading");

  std::vector<std::string> sentences;
  const ImportBox& box = library_.importBox();
  if (box.report() && !box.isOpen()) sentences.push_back(box.report()->describe(ui.text));
  const bool temporary = library_.database().isTemporary();
  if (temporary) sentences.push_back(ui.text("games.temporary"));
  if (list.trouble()) sentences.push_back(ui.text(*list.trouble()));
  if (sentences.empty()) sentences.push_back(ui.text(list.total() > 0 ? "games.hint" : "games.noneText"));
  const auto tone = temporary || list.trouble() ? Status::Tone::Attention : Status::Tone::Plain;
  statusCard(ui, area, {ui.text(title), ui.text.sentences(sentences), tone});
}

void GamesScreen::drawList(Ui& ui, Rect rect) {
  GameList& list = library_.list();
  card(ui, rect);
  if (list.count() > 0) {
    const auto choice = rows_.draw(ui, rect.inset(0, 4), list);
    if (choice && choice->deletes) remove(choice->row, 1);
    if (choice && !choice->deletes) library_.open(list[choice->row].id);
    return;
  }
  const Rect middle = Rect::around(rect.centre(), std::min(rect.width - 2 * kPadding, 260.0F), kControlHeight);
  if (list.total() > 0) {
    label(ui, "no-match", middle, ui.text("games.noMatch"), kBodyText, ui.theme.muted, Align::Centre);
  } else if (list.isLoaded() &&
             button(ui, "first", middle, {ui.text("import.title"), games_icons::kImport, Button::Look::Quiet})) {
    library_.openImport();
  }
}

void GamesScreen::drawToolbar(Ui& ui, Rect rect, bool withRecord) {
  std::vector<Command> tools;
  const auto tool = [&](std::string_view id, const char* key, Icon icon, Showing opens, bool enabled = true) {
    tools.push_back({id, {ui.text(key), icon, Button::Look::Plain, Button::Shape::IconAbove, enabled}, [this, opens] {
                       showing_ = opens;
                       if (opens == Showing::Backup) library_.database().protect();
                     }});
  };
  const GameList& list = library_.list();
  if (withRecord) tool("record", "games.record", games_icons::kRecord, Showing::Record);
  tool("backup", "backup.title", games_icons::kBackup, Showing::Backup);
  tool("delete", list.count() < list.total() ? "games.deleteFound" : "games.deleteAll", games_icons::kDelete,
       Showing::DeleteQuestion, list.count() > 0);
  tools.push_back({"import",
                   {ui.text("import.open"), games_icons::kImport, Button::Look::Primary, Button::Shape::IconAbove},
                   [this] { library_.openImport(); }});
  ui.group("tools", {.role = "group", .rect = rect, .label = ui.text("games.controls")},
           [&] { buttonRow(ui, rect, tools, kPanelGap); });
}

void GamesScreen::remove(int firstRow, int rows) {
  library_.list().remove(firstRow, rows);
  library_.importBox().dismissReport();
}

void GamesScreen::drawDialogs(Ui& ui) {
  if (library_.importBox().isOpen()) {
    showing_ = Showing::Nothing;
    if (library_.importBox().progress()) rows_.rewind();
    importDialog(ui, library_.importBox());
  } else if (showing_ != Showing::Nothing && drawOwnDialog(ui)) {
    showing_ = Showing::Nothing;
  }
}

bool GamesScreen::drawOwnDialog(Ui& ui) {
  GameList& list = library_.list();
  if (showing_ == Showing::Backup) return backupDialog(ui, library_);
  if (showing_ == Showing::Record) {
    return dialog(ui, "record",
                  {ui.text("games.recordTitle"), [&](Rect& area) { drawStandings(ui, area, list.standings()); }});
  }
  const auto yes = confirm(ui, "delete", ui.text("games.delete"),
                           ui.text(Message("games.deleteQuestion").with("count", list.count())),
                           ui.text("dialog.cancel"), ui.text("games.delete"));
  if (yes == true) {
    remove(0, list.count());
    list.search("");
  }
  return yes.has_value();
}

}  // namespace reversi::ui
