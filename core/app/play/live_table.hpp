#pragma once

#include <functional>

#include "app/play/live_play.hpp"
#include "app/play/table.hpp"

namespace reversi {

/// A table with a seat that is elsewhere. The player's commands go to the room's session, and the game changes only as
/// the protocol says. Its clock never stops.
class LiveTable : public Table {
 public:
  /// `onBoardChanged` is called when another position is shown.
  LiveTable(Context& context, OpenGame& open, LivePlay& live, std::function<void()> onBoardChanged)
      : context_(context), open_(open), live_(live), onBoardChanged_(std::move(onBoardChanged)) {}

  std::optional<Message> whyNoMove() const override;
  bool allowsAdvice() const override { return !open_.game().isInPlay(); }
  std::optional<ClockReading> readClocks() const override;
  void show(PlayView& view) const override;

  void play(Square move) override { live_.session()->play(move); }
  void resign(Color /*side*/) override { live_.act(live::Act::Kind::Resign); }
  void lookAt(NodeId node) override;
  void perform(PlayAction action) override;
  void changeAlone(const std::function<void(Game&)>& /*edit*/) override {}

  void takeInChange(ShownGame::Event event) override;
  void putAway() override {}
  Json bookmarkState() const override { return {}; }

 private:
  Context& context_;
  OpenGame& open_;
  LivePlay& live_;
  std::function<void()> onBoardChanged_;
};

}  // namespace reversi
