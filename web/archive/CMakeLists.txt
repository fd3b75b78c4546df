if(NOT REVERSI_PAGE)
  return()
endif()

# The archive as a module of its own, for a Web Worker. It is made of the page's libraries, so nothing is compiled
# twice. It is no part of the first download, so the link spares the time that wasm-opt would take.
add_executable(archive archive_host.cpp)
target_link_libraries(archive PRIVATE reversi::archive reversi_bridge)
target_link_options(archive PRIVATE -O1 -sASSERTIONS=0 -sENVIRONMENT=worker
                    -sEXPORTED_RUNTIME_METHODS=HEAPU8,stringToNewUTF8,UTF8ToString
                    -sINCOMING_MODULE_JS_API=instantiateWasm)
