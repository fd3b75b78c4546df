reversi_library(rules)
# Without SIMD the vector routines there go unused.
if(REVERSI_PAGE)
  set_source_files_properties(wide_moves.cpp PROPERTIES COMPILE_OPTIONS -Wno-unneeded-internal-declaration)
endif()
