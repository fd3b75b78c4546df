reversi_tests(study reversi::app_support)
target_sources(test_study PRIVATE ../coach/plain_engine.cpp)
