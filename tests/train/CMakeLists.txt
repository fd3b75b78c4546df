reversi_tests(train reversi::app_support)
target_sources(test_train PRIVATE ../coach/plain_engine.cpp ../library/library_tab.cpp)
