#include "analyzer/loaders/ecosystems/cxx/manifest.hpp"

#include <algorithm>
#include <filesystem>

#include "analyzer/loaders/ecosystems/cxx/depfile.hpp"
#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/ecosystems/cxx/ninja_file.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

void add_ninja_rules(const std::string& folder, const std::string& name, std::size_t configuration,
                     Manifest& manifest) {
  const NinjaFile file(folder, name);
  if (const std::string_view logs = file.top_level_variable("builddir"); !logs.empty())
    manifest.log_folder = logs;
  manifest.written_with_rules.insert(manifest.written_with_rules.end(),
                                     {name, manifest.log_folder + "/.ninja_log"});
  for (const NinjaFile::Step& step : file.steps()) {
    if (step.inputs.empty()) continue;
    std::vector<std::string> inputs;
    for (const TextId input : step.inputs) inputs.emplace_back(file.path(input));
    const std::string_view output = file.path(step.outputs.front());
    const bool is_logged = !file.variable(step, "deps").empty();
    const std::string depfile = is_logged ? "" : file.variable(step, "depfile");
    const bool is_recorded = is_logged || !depfile.empty();
    // A scan for modules reads a source too, and writes what it imports.
    const bool compiles = is_compiler_output(output) ||
                          (is_recorded && is_cxx_source(inputs.front()) && !output.ends_with(".ddi"));
    if (compiles && !is_one_of(step.rule, "phony CUSTOM_COMMAND")) {
      manifest.steps.try_emplace(std::string(output),
                                 CompileStep{inputs.front(), inputs, depfile, is_recorded, configuration});
    } else if (std::ranges::any_of(step.outputs, [&](TextId each) { return file.path(each) == name; })) {
      manifest.configured_by = std::move(inputs);
    } else {
      for (const TextId each : step.outputs)
        manifest.other_rules.try_emplace(std::string(file.path(each)), inputs);
    }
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

void add_make_rule(const DepfileRule& rule, Manifest& manifest) {
  if (!is_compiler_output(rule.targets.front())) {
    for (const std::string& target : rule.targets) {
      if (!target.starts_with('$'))
        std::ranges::copy(rule.inputs, std::back_inserter(manifest.other_rules[target]));
    }
    return;
  }
  const std::string output = normal_path(rule.targets.front());
  CompileStep& step = manifest.steps[output];
  for (const std::string& input : rule.inputs) {
    // CMake asks for a depfile only where it also keeps this time stamp. The source follows its flags.
    if (input.ends_with("/compiler_depend.ts")) {
      step.depfile = output + ".d";
    } else {
      if (step.source.empty() && !input.ends_with("/flags.make")) step.source = input;
      step.inputs.push_back(normal_path(input));
    }
  }
  step.is_recorded = !step.depfile.empty();
}

// CMake writes each rule's paths without variables, which makes its first line a depfile.
void add_make_rules(const std::string& path, Manifest& manifest) {
  const std::string text = replaced(read_text(path), "\\\n", " ");
  for (const std::string_view line : split(text, "\n")) {
    const std::size_t colon = line.find(": ");
    if (line.starts_with('\t') || line.starts_with('#') || colon == std::string_view::npos ||
        contains(line.substr(0, colon), " = "))
      continue;
    for (const DepfileRule& rule : parse_depfile(line, path)) add_make_rule(rule, manifest);
  }
}

}  // namespace

Manifest read_manifest(const std::string& folder) {
  Manifest manifest;
  if (is_there(folder + "/build.ninja")) {
    add_ninja_rules(folder, "build.ninja", 0, manifest);
    if (!is_there(folder + "/CMakeFiles/common.ninja")) return manifest;
    std::size_t configuration = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      const std::string name = entry.path().filename();
      if (matches_base_name("build-*.ninja", name)) add_ninja_rules(folder, name, ++configuration, manifest);
    }
  } else if (is_there(folder + "/CMakeFiles/Makefile2")) {
    manifest.configured_by = makefile_configuration(folder + "/CMakeFiles/Makefile.cmake");
    manifest.written_with_rules = {"CMakeFiles/Makefile.cmake", "CMakeFiles/cmake.check_cache"};
    const std::string targets = read_text(folder + "/CMakeFiles/Makefile2");
    for (const std::string& path : files_below(folder, {"/build.make"})) {
      const std::string relative = std::filesystem::path(path).lexically_relative(folder);
      if (!contains(targets, relative) && !contains(targets, replaced(relative, " ", "\\ "))) continue;
      add_make_rules(path, manifest);
      // For compilers that write no depfile, CMake scans the sources itself.
      if (const std::string scanned = joined_path(path, "../depend.make"); is_there(scanned))
        add_make_rules(scanned, manifest);
    }
    std::erase_if(manifest.steps, [](const auto& entry) { return entry.second.source.empty(); });
  }
  return manifest;
}

}  // namespace ripple
