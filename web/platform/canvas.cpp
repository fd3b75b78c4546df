#include "platform/canvas.hpp"

#include <GLES2/gl2.h>
#include <SDL.h>
#include <emscripten/html5.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

namespace reversi {

bool Canvas::open() {
  // Input comes through the DOM mirror. Left alone, SDL would take the whole window's keys, F5 and Tab too.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  // SDL_Init would link in audio and joysticks.
  if (SDL_VideoInit(nullptr) != 0) return false;
  SDL_EventState(SDL_MOUSEBUTTONUP, SDL_IGNORE);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow(nullptr, 0, 0, width_, height_, SDL_WINDOW_OPENGL);
  if (window_ == nullptr || SDL_GL_CreateContext(window_) == nullptr) return false;

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetStyle().CircleTessellationMaxError = 0.15F;
  return ImGui_ImplOpenGL3_Init();
}

ImDrawList& Canvas::beginPass(int width, int height) {
  ImGui::GetIO().DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
  ImGui::NewFrame();
  return *ImGui::GetBackgroundDrawList();
}

void Canvas::discardPass() { ImGui::EndFrame(); }

void Canvas::present(ui::Rgba background) {
  ImGui::Render();
  const auto width = static_cast<int>(ImGui::GetIO().DisplaySize.x);
  const auto height = static_cast<int>(ImGui::GetIO().DisplaySize.y);
  if (width != width_ || height != height_) SDL_SetWindowSize(window_, width_ = width, height_ = height);
  ImGui_ImplOpenGL3_NewFrame();
  const ImVec4 clear = ImGui::ColorConvertU32ToFloat4(background);
  glClearColor(clear.x, clear.y, clear.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  SDL_GL_SwapWindow(window_);
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

void Canvas::rebuildGpuObjects() {
  // A restored context has forgotten its extensions too.
  const auto context = emscripten_webgl_get_current_context();
  emscripten_webgl_enable_extension(context, "OES_element_index_uint");
  emscripten_webgl_enable_OES_vertex_array_object(context);
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

}  // namespace reversi
