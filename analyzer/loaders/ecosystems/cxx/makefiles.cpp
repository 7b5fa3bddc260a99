#include "analyzer/loaders/ecosystems/cxx/makefiles.hpp"

#include <cctype>

#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

constexpr std::string_view makefile_names = "Makefile makefile GNUmakefile";

std::vector<std::string> plain_paths(std::string_view words, std::string_view folder) {
  std::vector<std::string> paths;
  for (const std::string_view word : split(words, " ")) {
    if (!word.empty() && word.find_first_of("$%*()") == std::string_view::npos)
      paths.push_back(joined_path(folder, word));
  }
  return paths;
}

// `%.h: %.def`, for the files that the compiler has read.
void add_pattern_rule(std::string_view target, std::string_view inputs, const std::string& folder,
                      Build& build) {
  const std::string pattern = build.root().name_for(joined_path(folder, target));
  const std::string_view start = std::string_view(pattern).substr(0, pattern.find('%'));
  const std::string_view end = std::string_view(pattern).substr(start.size() + 1);
  for (PathId path = 0, known = build.path_count(); path < known; ++path) {
    const std::string name(build.name(path));
    if (name.size() < pattern.size() || !name.starts_with(start) || !name.ends_with(end)) continue;
    const std::vector<std::string> needed = plain_paths(
        replaced(inputs, "%", name.substr(start.size(), name.size() + 1 - pattern.size())), folder);
    if (needed.empty() || !is_there(needed.front())) continue;
    BuildStep& step = build.steps.emplace_back(BuildStep{Action::generate, {path}});
    for (const std::string& input : needed) step.inputs.push_back(build.id_of(folder, input));
  }
}

void add_explicit_rule(std::string_view targets, std::string_view input_words, const std::string& folder,
                       Build& build) {
  std::vector<std::string> inputs = plain_paths(input_words, folder);
  std::erase_if(inputs, [](const std::string& path) { return !is_there(path) || is_folder(path); });
  for (const std::string& target : plain_paths(targets, folder)) {
    if (is_compiler_output(target) || inputs.empty()) continue;
    BuildStep& step = build.steps.emplace_back(BuildStep{Action::generate, {build.id_of(folder, target)}});
    for (const std::string& input : inputs) step.inputs.push_back(build.id_of(folder, input));
  }
}

void add_plain_rules(std::string_view text, const std::string& folder, Build& build,
                     std::vector<PathId>& included) {
  const std::string joined = replaced(text, "\\\n", " ");
  for (const std::string_view whole_line : split(joined, "\n")) {
    const std::string line = replaced(whole_line.substr(0, whole_line.find_first_of("#;|")), "\t", " ");
    const std::size_t colon = line.find(':');
    if (whole_line.starts_with('\t') || contains(line, "=")) continue;
    if (const std::string_view words = trimmed(line);
        is_one_of(words.substr(0, words.find(' ')), "include -include sinclude")) {
      for (const std::string& path : plain_paths(words, folder)) {
        if (is_there(path) && !is_folder(path) && !matches_base_name("*.d *.Po *.Plo", path))
          included.push_back(build.id_of(folder, path));
      }
    } else if (colon != std::string::npos) {
      const std::string inputs = replaced(line.substr(colon), ":", " ");
      add_explicit_rule(line.substr(0, colon), inputs, folder, build);
      for (const std::string_view target : split(std::string_view(line).substr(0, colon), " ")) {
        if (contains(target, "%") && !contains(target, "$") && !extension_of(target).empty() &&
            !is_compiler_output(target))
          add_pattern_rule(target, inputs, folder, build);
      }
    }
  }
}

}  // namespace

Makefiles::Makefiles(const std::string& folder, Build& build) {
  const Root& root = build.root();
  const auto has_makefile = [](const std::string& place) {
    return any_word(makefile_names,
                    [&](std::string_view name) { return is_there(joined_path(place, name)); });
  };
  if (!has_makefile(folder) && !has_makefile(root.folder())) return;
  const auto is_makefile = [](std::string_view path) {
    return matches_base_name(makefile_names, path) || path.ends_with(".mk");
  };
  for (const std::string& path : files_below(root.folder(), is_makefile)) {
    std::string text = text_if_there(path);
    add_plain_rules(text, std::string(folder_part(path)), build, included_);
    add_words(std::move(text), path);
  }
}

void Makefiles::add_words(std::string text, const std::string& path) {
  if (contains(text, "(wildcard ") || contains(text, "(shell find ") || contains(text, "(shell ls "))
    collecting_folders_.emplace_back(folder_part(path));
  std::ranges::replace_if(
      text,
      [](char c) {
        return c > 0 && std::isalnum(c) == 0 && !contains("_-+", {&c, 1});
      },
      ' ');
  for (const std::string_view word : split(text, " ")) words_.emplace(word);
}

bool Makefiles::may_build(const std::string& source) const {
  return words_.contains(stem_of(source)) ||
         std::ranges::any_of(collecting_folders_,
                             [&](const std::string& folder) { return source.starts_with(folder); });
}

}  // namespace ripple
