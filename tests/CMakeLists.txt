find_package(GTest REQUIRED CONFIG)

add_subdirectory(benchmarks)
add_subdirectory(fuzz)

ripple_sources(sources support analyzer reports src)
add_executable(ripple_tests docs_test.cpp ${sources})
ripple_configure(ripple_tests)
target_link_libraries(ripple_tests PRIVATE ripple_cli ripple_generator GTest::gmock_main fmt::fmt
                      nlohmann_json::nlohmann_json PkgConfig::cgraph)
target_compile_definitions(ripple_tests PRIVATE RIPPLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           RIPPLE_BINARY_DIR="${PROJECT_BINARY_DIR}")
# The libraries under test stay optimized; optimizing the assertions would only slow the build.
target_compile_options(ripple_tests PRIVATE -O0)
add_dependencies(ripple_tests ripple)

include(GoogleTest)
gtest_discover_tests(ripple_tests DISCOVERY_MODE PRE_TEST)
