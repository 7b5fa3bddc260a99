ripple_sources(sources .)
add_library(ripple_reports STATIC ${sources})
ripple_configure(ripple_reports)
file(GLOB page_files CONFIGURE_DEPENDS html/*.html html/*.css html/*.js)
ripple_embed(ripple_reports page_sources ${page_files})
target_link_libraries(ripple_reports PUBLIC ripple_analyzer
                      PRIVATE Boost::headers fmt::fmt nlohmann_json::nlohmann_json)
