reversi_library(app_support reversi::test_support reversi::app)
target_compile_options(reversi_app_support PRIVATE -O0)
