if(REVERSI_PAGE)
  return()
endif()

# The engine as a module of its own, for a Web Worker: once for any page, and once with threads for an isolated one.
add_library(engine_worker OBJECT worker.cpp)
target_link_libraries(engine_worker PUBLIC reversi::coach reversi::engine)
target_link_options(engine_worker INTERFACE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0
                    -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc -sSTACK_SIZE=4MB
                    -sEXPORTED_FUNCTIONS=_malloc,_free,_engine_load_weights,_engine_search,_engine_start,_engine_stop_flag
                    -sEXPORTED_RUNTIME_METHODS=ccall,HEAPU8)
# Later Emscriptens ignore mainScriptUrlOrBlob unless it is named, and the helpers could then not find their script.
set(module_options instantiateWasm locateFile mainScriptUrlOrBlob onAbort print printErr wasmBinary wasmMemory)
list(JOIN module_options "," module_options)
target_link_options(engine_worker INTERFACE -sINCOMING_MODULE_JS_API=${module_options})

add_executable(engine)
target_link_libraries(engine PRIVATE engine_worker)
target_link_options(engine PRIVATE -sINITIAL_MEMORY=40MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=64MB)

# A worker cannot start another while it searches, so the helpers' workers are started with the module.
add_executable(engine_threads)
target_link_libraries(engine_threads PRIVATE engine_worker)
target_link_options(engine_threads PRIVATE -pthread -sINITIAL_MEMORY=96MB -sPTHREAD_POOL_SIZE=Module.helpers)
