#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/play/live_play.hpp"
#include "app/play/play_action.hpp"
#include "ui/kit/panels.hpp"

namespace reversi::ui {

/// The field for the player's name, cut from the top of `area`.
void nameField(Ui& ui, Rect& area, Context& context);

/// The dialogs of a game with a friend.
class LivePanel {
 public:
  LivePanel(Context& context, LivePlay& live) : context_(context), live_(live) {}

  /// Call it first in each pass, with the id of the game on the board.
  void update(const std::optional<LiveView>& view, const std::string& gameId);
  void invite(const Setup& setup);
  void showInvitation();
  void showPhrases() { showing_ = Showing::Phrases; }

  /// An open dialog stands in for this action's button.
  bool dialogOffers(PlayAction action) const;
  void drawDialogs(Ui& ui);

 private:
  enum class Showing { Nothing, Invitation, Join, Phrases };

  void drawInvitation(Ui& ui);
  void drawJoin(Ui& ui);
  void drawPhrases(Ui& ui);

  Context& context_;
  LivePlay& live_;
  std::optional<LiveView> view_;
  std::string gameId_;
  Showing showing_ = Showing::Nothing;
  /// The invitation was asked for with Invite, and so goes away when the friend has joined.
  bool awaitsFriend_ = false;
  bool showsQrCode_ = false;
};

}  // namespace reversi::ui
