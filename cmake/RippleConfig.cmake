# Defines Ripple::analyzer (the model and the analyses) and Ripple::loaders (reading graphs).
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(PkgConfig)
pkg_check_modules(cgraph REQUIRED QUIET IMPORTED_TARGET libcgraph)
pkg_check_modules(xxhash REQUIRED QUIET IMPORTED_TARGET libxxhash)
pkg_check_modules(md REQUIRED QUIET IMPORTED_TARGET libmd)
include(${CMAKE_CURRENT_LIST_DIR}/RippleTargets.cmake)
