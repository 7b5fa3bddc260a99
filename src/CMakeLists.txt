ripple_sources(sources cli commands extract patch system workspace)
list(FILTER sources EXCLUDE REGEX /front_end/)
add_library(ripple_cli STATIC ${sources})
ripple_configure(ripple_cli)
file(GLOB crystal_sources CONFIGURE_DEPENDS extract/crystal/*.cr extract/crystal/*.sh)
ripple_embed(ripple_cli crystal_extractor_sources ${crystal_sources})
target_link_libraries(ripple_cli PUBLIC ripple_loaders ripple_reports
                      PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)

add_executable(ripple main.cpp)
ripple_configure(ripple)
target_link_libraries(ripple PRIVATE ripple_cli)
set_target_properties(ripple PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

install(TARGETS ripple)
add_subdirectory(extract/clang/front_end)
add_subdirectory(manual)
