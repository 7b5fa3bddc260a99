// Runs ripple-clang over many commands: on all cores, past any that crash it, and only where the cache has no
// answer.
#pragma once

#include <functional>
#include <map>
#include <span>

#include "analyzer/loaders/load_options.hpp"
#include "src/extract/clang/compile_database.hpp"
#include "src/extract/clang/unit.hpp"
#include "src/system/feedback.hpp"

namespace ripple {

struct FrontEndJob {
  const CompileCommand* command;
  bool wants_symbols;
};

/// By absolute path: the text that clang is to read in place of that file.
using Replacements = std::map<std::string, std::string>;

/// Gives `take` the unit of each job, with the job's index, in any order but one at a time.
void run_front_end(std::span<const FrontEndJob> jobs, const Replacements& replacements,
                   const LoadOptions& options, const Feedback& feedback,
                   const std::function<void(std::size_t, const Unit&)>& take);

}  // namespace ripple
