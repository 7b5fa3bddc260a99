// CMake writes each rule's paths on one line, without variables, which makes that line a depfile.
#include "analyzer/loaders/ecosystems/cxx/manifest.hpp"

#include <algorithm>
#include <filesystem>

#include "analyzer/loaders/ecosystems/cxx/depfile.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// Ninja's form is `build OUTPUTS | OUTPUTS: RULE INPUTS | INPUTS || ONLY FOR ORDER`.
std::string as_make_rule(std::string_view line) {
  const std::string_view statement =
      line.substr(0, line.find(" || ")).substr(std::string_view("build ").size());
  return replaced(replaced(replaced(replaced(statement, " | ", " "), "$:", ":"), "$ ", "\\ "), " #", " \\#");
}

bool may_be_make_rule(std::string_view line) {
  return !line.starts_with('\t') && !line.starts_with('#') &&
         !contains(line.substr(0, line.find(": ")), " = ");
}

void add_rule(DepfileRule rule, bool is_ninja, Manifest& manifest) {
  const bool compiles =
      is_compiler_output(rule.targets.front()) && !is_one_of(rule.inputs.front(), "phony CUSTOM_COMMAND");
  if (rule.inputs.front() == "RERUN_CMAKE")
    manifest.configuration.assign(rule.inputs.begin() + 1, rule.inputs.end());
  if (is_ninja) rule.inputs.erase(rule.inputs.begin());
  if (compiles) {
    std::vector<std::string>& headers = manifest.steps[normal_path(rule.targets.front())];
    for (const std::string& input : rule.inputs) {
      if (is_precompiled_header(input)) headers.push_back(normal_path(input));
    }
    return;
  }
  for (const std::string& target : rule.targets) {
    if (!rule.inputs.empty() && !target.starts_with('$'))
      std::ranges::copy(rule.inputs, std::back_inserter(manifest.other_rules[target]));
  }
}

// The list has one path a line, in quotes.
std::vector<std::string> makefile_configuration(const std::string& path) {
  const std::string text = is_there(path) ? read_text(path) : "";
  std::vector<std::string> inputs;
  for (const std::string_view line : split(split(text, "set(CMAKE_MAKEFILE_DEPENDS\n").back(), "\n")) {
    if (!trimmed(line).starts_with('"')) break;
    inputs.emplace_back(split(line, "\"")[1]);
  }
  return inputs;
}

void add_rules(const std::string& path, Manifest& manifest) {
  const bool is_ninja = path.ends_with(".ninja");
  const std::string text = read_text(path);
  for (const std::string_view line : split(text, "\n")) {
    if (is_ninja ? !line.starts_with("build ") : !may_be_make_rule(line)) continue;
    const std::string rule_text = is_ninja ? as_make_rule(line) : std::string(line);
    if (!contains(rule_text, ": ")) continue;
    for (DepfileRule& rule : parse_depfile(rule_text, path)) add_rule(std::move(rule), is_ninja, manifest);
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

Manifest cmake_manifest(const std::string& folder) {
  Manifest manifest;
  if (!is_there(folder + "/CMakeCache.txt")) return manifest;
  if (is_there(folder + "/build.ninja")) {
    add_rules(folder + "/build.ninja", manifest);
    if (!manifest.steps.empty()) return manifest;
    for (const std::string& path : files_below(folder + "/CMakeFiles", {".ninja"}))
      add_rules(path, manifest);  // One for each configuration.
  } else if (is_there(folder + "/CMakeFiles/Makefile2")) {
    manifest.configuration = makefile_configuration(folder + "/CMakeFiles/Makefile.cmake");
    const std::string targets = read_text(folder + "/CMakeFiles/Makefile2");
    for (const std::string& path : files_below(folder, {"/build.make"})) {
      const std::string relative = std::filesystem::path(path).lexically_relative(folder);
      if (contains(targets, relative) || contains(targets, replaced(relative, " ", "\\ ")))
        add_rules(path, manifest);
    }
  }
  return manifest;
}

}  // namespace ripple
