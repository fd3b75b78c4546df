if(NOT REVERSI_PAGE)
  return()
endif()

include(${PROJECT_SOURCE_DIR}/cmake/Sdl.cmake)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(page ${sources})
reversi_compile_by_folder(page)
target_link_libraries(page PRIVATE reversi::ui sdl)
# SDL calls createContext through the module.
target_link_options(
  page PRIVATE --no-entry -Wno-version-check -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sMALLOC=dlmalloc
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,stringToNewUTF8,UTF8ToString,createContext
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm)
