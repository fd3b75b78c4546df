#pragma once

#include "app/app.hpp"
#include "platform/browser_store.hpp"
#include "platform/canvas.hpp"
#include "platform/fonts.hpp"
#include "platform/mirror.hpp"
#include "ui/kit/tap_guard.hpp"
#include "ui/page.hpp"

namespace reversi {

/// The main loop, which the shell turns one event at a time. An event runs the interface at once, so that the
/// mirror is never behind and effects happen within the player's gesture; only a "frame" event draws.
class Host {
 public:
  Host(Canvas& canvas, FontShelf& fonts, const Json& start);

  /// Returns the effects for the shell to carry out.
  Json handle(const Json& event);

 private:
  ui::Action absorb(const std::string& type, const Json& event);
  void resize(const Json& event);
  ui::PassResult runPass(ui::Action action);
  void drawPicture(const ui::Picture& picture);
  void publish(ui::PassResult result);
  const ui::Theme& theme() const;

  Canvas& canvas_;
  FontShelf& fonts_;
  BrowserStore deviceStore_{"device"};
  BrowserStore tabStore_{"tab"};
  App app_;
  ui::Page page_;
  ui::Memory memory_;
  ui::TapGuard guard_{app_.context.clock};
  Mirror mirror_;
  std::optional<ui::Picture> picture_;

  ui::Rect screen_;
  int pixelWidth_ = 1;
  int pixelHeight_ = 1;
  float zoom_ = 1;
  float pixelsPerUnit_ = 1;
  bool systemIsDark_ = false;
  bool reducedMotion_ = false;
  const ui::Theme* publishedTheme_ = nullptr;
};

}  // namespace reversi
