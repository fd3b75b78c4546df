#pragma once

// The page uses ImGui's drawing, fonts and renderer. What it never shows is left out of the download.
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEFAULT_FONT
#define IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS
#define IMGUI_IMPL_OPENGL_ES2
#define IMGUI_USE_WCHAR32
// A full 16x16 board can pass 65,535 vertices.
#define ImDrawIdx unsigned int
