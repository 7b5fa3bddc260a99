ripple_sources(sources . builds dialects dot profiles)
add_library(ripple_loaders STATIC ${sources})
ripple_configure(ripple_loaders)
target_link_libraries(ripple_loaders PUBLIC ripple_analyzer PRIVATE PkgConfig::cgraph PkgConfig::xxhash fmt::fmt
                      nlohmann_json::nlohmann_json)
