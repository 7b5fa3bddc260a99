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
      std::vector<std::string> inputs = plain_paths(replaced(line.substr(colon), ":", " "), folder);
      std::erase_if(inputs, [](const std::string& path) { return !is_there(path) || is_folder(path); });
      for (const std::string& target : plain_paths(line.substr(0, colon), folder)) {
        if (is_compiler_output(target) || inputs.empty()) continue;
        BuildStep step{Action::generate, {build.id_of(folder, target)}};
        for (const std::string& input : inputs) step.inputs.push_back(build.id_of(folder, input));
        build.steps.push_back(std::move(step));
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
    std::string text = is_there(path) ? read_text(path) : "";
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
