add_library(ripple_generator STATIC generator.cpp)
ripple_configure(ripple_generator)
target_link_libraries(ripple_generator PRIVATE fmt::fmt)

add_executable(ripple_benchmark bench.cpp benchmark.cpp compare.cpp survey.cpp cpp_survey.cpp against_clang.cpp
               against_ninja.cpp)
ripple_configure(ripple_benchmark)
target_compile_definitions(ripple_benchmark PRIVATE RIPPLE_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(ripple_benchmark PRIVATE ripple_generator ripple_cli fmt::fmt nlohmann_json::nlohmann_json)

# scripts/benchmark puts igraph in build-tools/. Its own CMake package names files of the machine that built it.
find_path(IGRAPH_INCLUDE_DIR igraph_setup.h HINTS ${PROJECT_SOURCE_DIR}/build-tools/include PATH_SUFFIXES igraph)
find_library(IGRAPH_LIBRARY igraph HINTS ${PROJECT_SOURCE_DIR}/build-tools/lib)
if(IGRAPH_INCLUDE_DIR AND IGRAPH_LIBRARY)
  add_executable(igraph_peer igraph_peer.cpp)
  ripple_configure(igraph_peer)
  target_include_directories(igraph_peer SYSTEM PRIVATE ${IGRAPH_INCLUDE_DIR})
  target_link_libraries(igraph_peer PRIVATE ${IGRAPH_LIBRARY} PkgConfig::cgraph)
  # It needs the newer C++ runtime beside it, which it finds when it runs.
  target_link_options(igraph_peer PRIVATE LINKER:--allow-shlib-undefined)
endif()
