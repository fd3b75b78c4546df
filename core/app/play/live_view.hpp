#pragma once

#include <string>

#include "live/session.hpp"
#include "text/catalogue.hpp"

namespace reversi {

struct PlayView;

/// What a live game adds to the Play screen.
struct LiveView {
  /// What the player is asked for, if not a move.
  enum class Prompt { None, Join, Invite, Draw, TakeBack, Rematch, SendMove };

  Prompt prompt = Prompt::None;
  /// "Ann invites you to play".
  std::string inviter;
  /// "8×8, 5 min. You are White."
  std::string terms;
  Variant variant = Variant::Standard;
  /// The visitor is the host, in a second window.
  bool isOwnInvitation = false;
  bool isSeated = false;
  bool canOfferDraw = false;
  bool canAskTakeBack = false;
  bool canRematch = false;
};

/// Adds who is there, what is on offer and the score to the view of the session's game.
LiveView showLive(PlayView& view, const live::Session& session, const Catalogue& text);

/// A seat's name, or what stands for it.
Message nameAt(const live::Match& match, live::Role role);
Message phraseText(live::Phrase phrase);

}  // namespace reversi
