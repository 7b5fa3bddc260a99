cmake_minimum_required(VERSION 3.22)
project(Ripple VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Says what a compiler must analyze again when a file changes")

option(RIPPLE_BUILD_PROGRAM "Build the ripple program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(RIPPLE_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(RIPPLE_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)
set(RIPPLE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_EXTENSIONS OFF)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)
include(cmake/Targets.cmake)

add_subdirectory(analyzer)
if(RIPPLE_BUILD_PROGRAM)
  add_subdirectory(reports)
  add_subdirectory(src)
  if(RIPPLE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Packaging.cmake)
  add_custom_target(format COMMAND ${PROJECT_SOURCE_DIR}/scripts/lint --fix)
endif()
