ripple_sources(sources .)
add_library(ripple_loaders STATIC ${sources})
ripple_configure(ripple_loaders)
ripple_export(loaders)
target_link_libraries(ripple_loaders PUBLIC ripple_analyzer PRIVATE PkgConfig::cgraph PkgConfig::xxhash PkgConfig::md
                      fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

file(GLOB_RECURSE library_sources ../*.cpp ../*.hpp)
set(digest_source ${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp)
set(write_digest ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/analyzer -DOUTPUT=${digest_source}
    -P ${PROJECT_SOURCE_DIR}/cmake/SourceDigest.cmake)
execute_process(COMMAND ${write_digest})  # The linter runs without a build.
add_custom_command(OUTPUT ${digest_source} COMMAND ${write_digest} DEPENDS ${library_sources} VERBATIM)
target_sources(ripple_loaders PRIVATE ${digest_source})

# Where GNU libiconv is installed beside the other libraries, its header replaces the C library's.
find_library(RIPPLE_ICONV_LIBRARY iconv)
if(RIPPLE_ICONV_LIBRARY)
  target_link_libraries(ripple_loaders PRIVATE ${RIPPLE_ICONV_LIBRARY})
endif()
