reversi_tests(app reversi::app)
target_sources(test_app PRIVATE ../coach/plain_engine.cpp)
