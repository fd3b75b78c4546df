#include "ui/live/live_panel.hpp"

#include "ui/screens/help_dialog.hpp"

#include <algorithm>

namespace reversi::ui {
namespace {

using Look = Button::Look;

/// Dark on light in both themes, which is what cameras expect.
void drawQrCode(Ui& ui, Rect& area, const std::vector<std::string>& rows) {
  const auto count = static_cast<float>(rows.size());
  const float room = std::min({area.width, ui.screen.height - 200, 280.0F});
  const float module = std::max(ui.paint.onePixel(), ui.paint.wholePixels(room / count));
  const Rect code = Rect::around(area.cutTop(module * count, kGap).centre(), module * count, module * count);
  ui.element("code", {.role = "text", .rect = code, .label = ui.text("live.qrSpoken")});
  ui.paint.fill(code, felt::kLabel);
  float y = ui.paint.wholePixels(code.y);
  for (const std::string& row : rows) {
    float x = ui.paint.wholePixels(code.x);
    for (const char dark : row) {
      if (dark == '1') ui.paint.fill({x, y, module, module}, felt::kInk);
      x += module;
    }
    y += module;
  }
}

}  // namespace

void nameField(Ui& ui, Rect& area, Context& context) {
  const std::string title = ui.text("live.name");
  ui.paint.text(area.cutTop(kSmallText.lineHeight(), 4), title, kSmallText, ui.theme.muted);
  std::string name = context.settings().playerName;
  if (textField(ui, "name", area.cutTop(kControlHeight, kPadding), "textbox", title, name)) {
    context.changeSettings([&name](Settings& settings) { settings.playerName = name; });
  }
}

bool LivePanel::dialogOffers(PlayAction action) const {
  const bool isOpen = dialogs_.join.isOpen() || dialogs_.invitation.isOpen();
  return isOpen && (action == PlayAction::Join || action == PlayAction::ShowInvitation);
}

void LivePanel::drawDialogs(Ui& ui, const std::optional<LiveView>& view) {
  showsQrCode_ = showsQrCode_ && dialogs_.invitation.isOpen();
  if (dialogs_.invitation.isOpen()) drawInvitation(ui, view);
  if (dialogs_.join.isOpen() && view) drawJoin(ui, *view);
  if (dialogs_.phrases.isOpen()) drawPhrases(ui);
}

void LivePanel::drawInvitation(Ui& ui, const std::optional<LiveView>& view) {
  const bool awaitsFriend = !dialogs_.invitesWatchers();
  const bool ready = !live_.isArriving() && view && live_.session() != nullptr;
  const auto content = [&](Rect& area) {
    if (!ready) {
      const Message trouble = context_.engines.trouble().value_or(Message("live.preparing"));
      return paragraph(ui, "wait", area, ui.text(trouble), kBodyText, ui.theme.text);
    }
    if (showsQrCode_ && !live_.qrCode().empty()) drawQrCode(ui, area, live_.qrCode());
    paragraph(ui, "how", area, ui.text(awaitsFriend ? "live.howToInvite" : "live.howToWatch"), kBodyText,
              ui.theme.text);
    std::string link = live_.invitationLink();
    textField(ui, "link", area.cutTop(kControlHeight, kPadding), "textbox", ui.text("live.link"), link);
    if (awaitsFriend) paragraph(ui, "terms", area, view->terms, kSmallText, ui.theme.muted);
    const bool unreachable = live_.session()->reach() == live::Session::Reach::None;
    paragraph(ui, "carriers", area, unreachable ? ui.text("live.unreachable") : live_.carriers(), kSmallText,
              unreachable ? ui.theme.attention : ui.theme.muted);
  };
  Dialog spec{ui.text("live.invitation"), content};
  if (ready) {
    spec.foot = [&](Rect rect) {
      const auto copy = [this] { context_.copy(live_.invitationLink(), Message("live.copied")); };
      const auto toggleCode = [this] {
        showsQrCode_ = !showsQrCode_;
        live_.makeQrCode();
      };
      buttonRow(ui, rect,
                {{"copy", {ui.text("live.copy"), Icon{0xe09e}}, copy},
                 {"qr", {.label = ui.text("live.qrCode"), .icon = Icon{0xe1df}, .on = showsQrCode_}, toggleCode}});
    };
    spec.buttons = {
        {"send", {ui.text("live.send"), icons::kShare, Look::Primary}, [this] { live_.shareInvitation(); }}};
  }
  if (dialog(ui, "invitation", spec)) dialogs_.invitation.close();
}

void LivePanel::drawJoin(Ui& ui, const LiveView& view) {
  Dialog spec{view.inviter, [&](Rect& area) {
                paragraph(ui, "terms", area, view.terms, kBodyText, ui.theme.text);
                if (view.variant != Variant::Standard) drawRule(ui, area, variantCard(view.variant));
                if (view.isOwnInvitation)
                  paragraph(ui, "own", area, ui.text("live.own"), kSmallText, ui.theme.attention);
                nameField(ui, area, context_);
                paragraph(ui, "carriers", area, live_.carriers(), kSmallText, ui.theme.muted);
              }};
  if (view.isOwnInvitation) spec.buttons = {{"back", {ui.text("live.ownSeat")}, [this] { live_.returnToOwnSeat(); }}};
  spec.buttons.push_back({"join", {.label = ui.text("live.join"), .look = Look::Primary}, [this] { live_.join(); }});
  if (dialog(ui, "join", spec)) dialogs_.join.close();
}

void LivePanel::drawPhrases(Ui& ui) {
  const auto content = [&](Rect& area) {
    // Half of the narrowest phone would cut the longest Japanese phrase.
    const int columns = area.width < 290 ? 1 : 2;
    Rect row;
    for (int index = 0; index < live::kPhraseCount; ++index) {
      if (index % columns == 0) row = area.cutTop(kControlHeight, kGap);
      const auto phrase = static_cast<live::Phrase>(index);
      const Rect place = row.column(index % columns, columns, kGap);
      if (!button(ui, std::to_string(index), place, {ui.text(phraseText(phrase))})) continue;
      live_.session()->say(phrase);
      dialogs_.phrases.close();
    }
  };
  if (dialog(ui, "phrases", {ui.text("live.say"), content})) dialogs_.phrases.close();
}

}  // namespace reversi::ui
