ripple_sources(sources support model algorithms impact advice gate views)
add_library(ripple_analyzer STATIC ${sources})
ripple_configure(ripple_analyzer)
ripple_export(analyzer)
target_link_libraries(ripple_analyzer PRIVATE $<BUILD_INTERFACE:Boost::headers> fmt::fmt Threads::Threads)
set_source_files_properties(algorithms/bit_row.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fopenmp-simd")

add_subdirectory(loaders)
