if(NOT REVERSI_PAGE)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(page ${sources})
reversi_compile_by_folder(page)
target_link_libraries(page PRIVATE reversi::ui)
# The link brings in Emscripten's port, built from these sources. clang-tidy cannot read the flag that would find
# its headers.
target_include_directories(page SYSTEM PRIVATE ${REVERSI_TOOLS}/sdl2/include)
target_link_options(
  page PRIVATE --no-entry -Wno-version-check -sUSE_SDL=2 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sMALLOC=dlmalloc
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,stringToNewUTF8,UTF8ToString
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm)
