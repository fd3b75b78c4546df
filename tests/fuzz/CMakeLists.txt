option(REVERSI_FUZZ "Link each file here with libFuzzer (scripts/fuzz)" OFF)

set(libraries reversi::notation $<TARGET_NAME_IF_EXISTS:reversi::app>)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT REVERSI_FUZZ)
  # Compiled in every build, so that the targets cannot rot and clang-tidy finds their flags.
  add_library(reversi_fuzz_sources OBJECT ${sources})
  target_link_libraries(reversi_fuzz_sources PRIVATE ${libraries})
  target_compile_options(reversi_fuzz_sources PRIVATE -O0)
  return()
endif()

foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE ${libraries})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
