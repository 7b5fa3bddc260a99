# scripts/fuzz links these with libFuzzer. Here they are only compiled, so that warnings and the linter see them.
foreach(parser depfile ninja_deps)
  add_library(${parser}_fuzzer OBJECT ${parser}_fuzzer.cpp)
  ripple_configure(${parser}_fuzzer)
endforeach()
