// Readers of a build tool's own rules. Each `folder` is absolute.
#pragma once

#include <string>

#include "analyzer/loaders/ecosystems/cxx/build.hpp"

namespace ripple {

/// A Ninja manifest, whoever wrote it, with its dyndep files and its log of dependencies.
void add_ninja_rules(const std::string& folder, Build& build, unsigned threads);

/// What CMake wrote for Make.
void add_cmake_make_rules(const std::string& folder, Build& build);

}  // namespace ripple
