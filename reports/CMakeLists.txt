ripple_sources(sources .)
add_library(ripple_reports STATIC ${sources})
ripple_configure(ripple_reports)
target_link_libraries(ripple_reports PUBLIC ripple_analyzer
                      PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
