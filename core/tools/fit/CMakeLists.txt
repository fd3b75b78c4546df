# Fitting takes hours and files, so it is left out of the WebAssembly command.
if(EMSCRIPTEN)
  return()
endif()

reversi_commands(fit reversi::notation reversi::engine_support)
