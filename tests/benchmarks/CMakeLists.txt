add_library(ripple_generator STATIC generator.cpp)
ripple_configure(ripple_generator)
target_link_libraries(ripple_generator PRIVATE fmt::fmt)

add_executable(ripple_benchmark benchmark.cpp)
ripple_configure(ripple_benchmark)
target_link_libraries(ripple_benchmark PRIVATE ripple_generator ripple_loaders fmt::fmt)
