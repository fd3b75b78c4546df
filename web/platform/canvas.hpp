#pragma once

#include <imgui.h>

#include <optional>

#include "ui/kit/painter.hpp"

struct SDL_Window;

namespace reversi {

/// The SDL window, its WebGL context, and ImGui's draw list on it. Everything here is in device pixels.
class Canvas {
 public:
  /// False when there is no WebGL.
  bool open();

  /// The canvas takes this size if the pass is presented. A pass need not be.
  ImDrawList& beginPass(int width, int height);
  void present(ui::Rgba background);
  /// After a lost context has come back.
  void rebuildGpuObjects();

 private:
  SDL_Window* window_ = nullptr;
  int width_ = 1;
  int height_ = 1;
  std::optional<ImDrawList> list_;
  ImVec2 passSize_;
  int passes_ = 0;
};

}  // namespace reversi
