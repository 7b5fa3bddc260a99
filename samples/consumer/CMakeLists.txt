cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

if(RIPPLE_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(Ripple GIT_REPOSITORY ${RIPPLE_REPOSITORY} GIT_TAG HEAD)
  FetchContent_MakeAvailable(Ripple)
else()
  find_package(Ripple 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Ripple::analyzer Ripple::loaders)
