ripple_sources(sources . advice gate)
add_library(ripple_analyzer STATIC ${sources})
ripple_configure(ripple_analyzer)
target_link_libraries(ripple_analyzer PRIVATE Boost::headers fmt::fmt Threads::Threads)
set_source_files_properties(bit_row.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fopenmp-simd")

add_subdirectory(loaders)
