#include "platform/canvas.hpp"

#include <EGL/egl.h>
#include <GLES2/gl2.h>
#include <SDL.h>
#include <emscripten/html5.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

// Nothing looks a function up by name. Emscripten's own version would bring every WebGL function into the download.
// NOLINTNEXTLINE(readability-identifier-naming)
__eglMustCastToProperFunctionPointerType eglGetProcAddress(const char* /*name*/) { return nullptr; }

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
  ImDrawListSharedData& shared = *ImGui::GetDrawListSharedData();
  shared.FontAtlas = ImGui::GetIO().Fonts;
  shared.CurveTessellationTol = ImGui::GetStyle().CurveTessellationTol;
  shared.SetCircleTessellationMaxError(0.15F);
  shared.InitialFlags =
      ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedLinesUseTex | ImDrawListFlags_AntiAliasedFill;
  list_.emplace(&shared);
  return ImGui_ImplOpenGL3_Init();
}

// ImGui::NewFrame would do this too, but would bring ImGui's windows, tables and navigation into the download.
ImDrawList& Canvas::beginPass(int width, int height) {
  passSize_ = {static_cast<float>(width), static_cast<float>(height)};
  ImFontAtlas* atlas = ImGui::GetIO().Fonts;
  ImFontAtlasUpdateNewFrame(atlas, ++passes_, /*renderer_has_textures=*/true);
  ImFontAtlasUpdateDrawListsSharedData(atlas);
  ImGui::GetDrawListSharedData()->ClipRectFullscreen = {0, 0, passSize_.x, passSize_.y};
  list_->_ResetForNewFrame();
  list_->PushTexture(atlas->TexRef);
  list_->PushClipRectFullScreen();
  return *list_;
}

void Canvas::present(ui::Rgba background) {
  const auto width = static_cast<int>(passSize_.x);
  const auto height = static_cast<int>(passSize_.y);
  if (width != width_ || height != height_) SDL_SetWindowSize(window_, width_ = width, height_ = height);
  ImDrawData frame;
  frame.Valid = true;
  frame.DisplaySize = passSize_;
  frame.FramebufferScale = {1, 1};
  frame.Textures = &ImGui::GetIO().Fonts->TexList;
  frame.AddDrawList(&*list_);
  ImGui_ImplOpenGL3_NewFrame();
  const ImVec4 clear = ImGui::ColorConvertU32ToFloat4(background);
  glClearColor(clear.x, clear.y, clear.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(&frame);
  SDL_GL_SwapWindow(window_);
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

void Canvas::rebuildGpuObjects() {
  // A restored context has forgotten its extensions too.
  const auto context = emscripten_webgl_get_current_context();
  emscripten_webgl_enable_extension(context, "OES_element_index_uint");
  emscripten_webgl_enable_OES_vertex_array_object(context);
  // The renderer destroys the textures in this list that have one user, and makes them again when it next draws.
  ImGui::GetPlatformIO().Textures = ImGui::GetIO().Fonts->TexList;
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) texture->RefCount = 1;
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

}  // namespace reversi
