// CMake writes each rule's paths on one line, without variables, which makes that line a depfile.
#include "analyzer/loaders/builds/cmake_manifest.hpp"

#include <filesystem>

#include "analyzer/loaders/builds/depfile.hpp"
#include "analyzer/loaders/files.hpp"
#include "analyzer/root.hpp"
#include "analyzer/text.hpp"

namespace ripple {
namespace {

void add_compile_steps(const std::string& manifest, CompileSteps& steps) {
  const bool is_ninja = manifest.ends_with(".ninja");
  const std::string text = read_text(manifest);
  for (const std::string_view line : split(text, "\n")) {
    if (is_ninja ? !line.starts_with("build ") : line.starts_with('\t') || line.starts_with('#')) continue;
    if (!is_compiler_output(line.substr(0, line.find(": ")))) continue;
    const std::string rule_text =
        is_ninja ? replaced(replaced(replaced(line.substr(6), "$:", ":"), "$ ", "\\ "), " #", " \\#")
                 : std::string(line);
    if (!contains(rule_text, ": ")) continue;
    for (const DepfileRule& rule : parse_depfile(rule_text, manifest)) {
      if (rule.inputs.front() == "phony" || rule.inputs.front() == "CUSTOM_COMMAND") continue;
      std::vector<std::string>& headers = steps[normal_path(rule.targets.front())];
      for (const std::string& input : rule.inputs) {
        if (is_precompiled_header(input)) headers.push_back(normal_path(input));
      }
    }
  }
}

}  // namespace

bool is_precompiled_header(std::string_view output) {
  return output.ends_with(".gch") || output.ends_with(".pch");
}

bool is_compiler_output(std::string_view output) {
  return output.ends_with(".o") || output.ends_with(".obj") || output.ends_with(".lo") ||
         is_precompiled_header(output);
}

CompileSteps cmake_compile_steps(const std::string& folder) {
  CompileSteps steps;
  if (!is_there(folder + "/CMakeCache.txt")) return steps;
  if (is_there(folder + "/build.ninja")) {
    add_compile_steps(folder + "/build.ninja", steps);
    if (!steps.empty()) return steps;
    for (const std::string& path : files_below(folder + "/CMakeFiles", {".ninja"}))
      add_compile_steps(path, steps);  // One for each configuration.
  } else if (is_there(folder + "/CMakeFiles/Makefile2")) {
    const std::string targets = read_text(folder + "/CMakeFiles/Makefile2");
    for (const std::string& path : files_below(folder, {"/build.make"})) {
      const std::string relative = std::filesystem::path(path).lexically_relative(folder);
      if (contains(targets, relative) || contains(targets, replaced(relative, " ", "\\ ")))
        add_compile_steps(path, steps);
    }
  }
  return steps;
}

}  // namespace ripple
