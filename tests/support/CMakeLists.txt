reversi_library(test_support doctest::doctest reversi::notation reversi::cli)
target_include_directories(reversi_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(reversi_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS)
# From clang 22 on, doctest would name its tests by line, and those of two files would clash.
target_compile_definitions(reversi_test_support PUBLIC DOCTEST_COUNTER=__COUNTER__)
target_compile_options(reversi_test_support PUBLIC
                       "$<$<CXX_COMPILER_ID:Clang>:-Wno-unknown-warning-option;-Wno-c2y-extensions>")
set_source_files_properties(support.cpp PROPERTIES COMPILE_DEFINITIONS SOURCE_DIR="${PROJECT_SOURCE_DIR}")
