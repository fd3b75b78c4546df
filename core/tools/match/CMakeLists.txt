# A match starts other programs, which WebAssembly cannot.
if(EMSCRIPTEN)
  return()
endif()

reversi_commands(match reversi::notation reversi::engine_support)
