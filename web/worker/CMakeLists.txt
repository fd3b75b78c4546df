if(REVERSI_PAGE)
  return()
endif()

# The engine as a module of its own, for a Web Worker.
add_executable(engine worker.cpp)
target_link_libraries(engine PRIVATE reversi::engine)
target_link_options(engine PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0
                    -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc -sSTACK_SIZE=4MB -sINITIAL_MEMORY=40MB
                    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=64MB
                    -sEXPORTED_FUNCTIONS=_malloc,_free,_engine_load_weights,_engine_search
                    -sEXPORTED_RUNTIME_METHODS=ccall,HEAPU8)
