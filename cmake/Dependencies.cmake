# Libraries come from the system or the tool folder, then from upstream.
include(FetchContent)

if(DEFINED ENV{REVERSI_TOOLS})
  set(REVERSI_TOOLS $ENV{REVERSI_TOOLS})
elseif(DEFINED ENV{XDG_CACHE_HOME})
  set(REVERSI_TOOLS $ENV{XDG_CACHE_HOME}/reversi)
else()
  set(REVERSI_TOOLS $ENV{HOME}/.cache/reversi)
endif()

function(reversi_require name minimum repository tag debian_package)
  if(EMSCRIPTEN)
    # These libraries are headers only, so the host's copies serve, but the host's /usr/include must stay out.
    find_package(${name} ${minimum} CONFIG QUIET GLOBAL PATHS ${REVERSI_TOOLS}/libraries
                 NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  else()
    find_package(${name} ${minimum} CONFIG QUIET GLOBAL HINTS ${REVERSI_TOOLS}/libraries)
  endif()
  if(${name}_FOUND)
    return()
  endif()
  string(TOLOWER ${name} folder)
  if(NOT EXISTS ${FETCHCONTENT_BASE_DIR}/${folder}-src/CMakeLists.txt)
    execute_process(COMMAND git ls-remote ${repository} ${tag} RESULT_VARIABLE unreachable OUTPUT_QUIET ERROR_QUIET
                    TIMEOUT 30)
    if(unreachable)
      message(FATAL_ERROR "${name} ${minimum} or later is not installed, and ${repository} cannot be reached. "
                          "Run scripts/setup native, or install it (on Debian: ${debian_package}).")
    endif()
  endif()
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON SYSTEM)
  FetchContent_MakeAvailable(${name})
endfunction()

reversi_require(nlohmann_json 3.11 https://github.com/nlohmann/json v3.12.0 nlohmann-json3-dev)
reversi_require(CLI11 2.1 https://github.com/CLIUtils/CLI11 v2.6.2 libcli11-dev)
if(REVERSI_TESTS AND NOT EMSCRIPTEN)
  set(DOCTEST_NO_INSTALL ON)
  reversi_require(doctest 2.4 https://github.com/doctest/doctest v2.5.2 doctest-dev)
endif()
