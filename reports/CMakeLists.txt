ripple_sources(sources . check)
add_library(ripple_reports STATIC ${sources})
ripple_configure(ripple_reports)
target_compile_definitions(ripple_reports PRIVATE RIPPLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(ripple_reports PUBLIC ripple_analyzer
                      PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
