# Training takes hours and files, so it is left out of the WebAssembly command.
if(EMSCRIPTEN)
  return()
endif()

reversi_commands(train reversi::engine_support)
