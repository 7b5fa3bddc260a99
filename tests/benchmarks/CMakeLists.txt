add_library(ripple_generator STATIC generator.cpp)
ripple_configure(ripple_generator)
target_link_libraries(ripple_generator PRIVATE fmt::fmt)

add_executable(ripple_benchmark bench.cpp benchmark.cpp compare.cpp survey.cpp)
ripple_configure(ripple_benchmark)
target_compile_definitions(ripple_benchmark PRIVATE RIPPLE_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(ripple_benchmark PRIVATE ripple_generator ripple_cli fmt::fmt nlohmann_json::nlohmann_json)
set_target_properties(ripple_benchmark PROPERTIES UNITY_BUILD ON)

# scripts/benchmark puts igraph there.
find_package(igraph 1.0 QUIET CONFIG PATHS ${PROJECT_SOURCE_DIR}/build-tools)
if(igraph_FOUND)
  add_executable(igraph_peer igraph_peer.cpp)
  ripple_configure(igraph_peer)
  target_link_libraries(igraph_peer PRIVATE igraph::igraph PkgConfig::cgraph)
endif()
