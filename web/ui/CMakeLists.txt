if(NOT REVERSI_PAGE)
  return()
endif()

set(imgui ${REVERSI_TOOLS}/imgui)
add_library(imgui STATIC ${imgui}/imgui.cpp ${imgui}/imgui_draw.cpp ${imgui}/imgui_tables.cpp
            ${imgui}/imgui_widgets.cpp ${imgui}/backends/imgui_impl_opengl3.cpp)
set_target_properties(imgui PROPERTIES UNITY_BUILD ${REVERSI_UNITY})
target_include_directories(imgui SYSTEM PUBLIC ${imgui} ${imgui}/backends)
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="${CMAKE_CURRENT_SOURCE_DIR}/kit/imgui_config.hpp")

reversi_library(ui reversi::app imgui)
target_include_directories(reversi_ui PUBLIC ${PROJECT_SOURCE_DIR}/web)
