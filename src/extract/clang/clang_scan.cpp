// Only flags that can change what is included are passed on, so nothing can name an output of the build.
#include "src/extract/clang/clang_scan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analyzer/loaders/ecosystems/cxx/depfile.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"
#include "src/system/process.hpp"

namespace ripple {
namespace {

using Words = std::vector<std::string>;

bool starts_with_any(std::string_view word, std::string_view prefixes) {
  return std::ranges::any_of(split(prefixes, " "),
                             [&](std::string_view prefix) { return word.starts_with(prefix); });
}

Words preprocessor_flags(Words arguments) {
  constexpr std::string_view with_value =
      "-I -D -U -F -x -isystem -iquote -idirafter -iframework -imacros -isysroot -iprefix -iwithprefix "
      "--sysroot -target -arch";
  constexpr std::string_view alone =
      "-std= -stdlib= --target= --gcc-toolchain= -nostdinc -nostdlibinc -pthread -ansi -undef -O -m -f "
      "-Wp,-D -Wp,-U";
  constexpr std::string_view writes_or_runs =
      "-fmodule -fplugin -fpass-plugin -ftime- -fcrash -fproc-stat -fdump -fsave- -fprofile -fdeps- -fsyntax "
      "-mllvm -module";
  std::erase_if(arguments,
                [](const std::string& word) { return word == "-Xclang" || word == "-Xpreprocessor"; });
  Words flags;
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    const std::string& word = arguments[index];
    const bool has_next = index + 1 < arguments.size();
    if (word == "-include" &&
        has_next) {  // Past the driver, which would take another compiler's .gch for it.
      flags.insert(flags.end(), {"-Xclang", word, "-Xclang", arguments[++index]});
    } else if (is_one_of(word, with_value) && has_next) {
      flags.insert(flags.end(), {word, arguments[++index]});
    } else if (is_one_of(word, "-o -MF -MT -MQ -include-pch -mllvm")) {
      ++index;
    } else if (word.starts_with("-include") ||
               ((starts_with_any(word, with_value) || starts_with_any(word, alone)) &&
                !starts_with_any(word, writes_or_runs))) {
      flags.push_back(word);
    }
  }
  return flags;
}

// The build may use gcc, some of whose flags clang refuses by name.
bool drop_refused_flags(std::string_view errors, Words& flags) {
  return std::erase_if(flags, [&](const std::string& flag) {
           return starts_with_any(flag, "-f -m -O") &&
                  (contains(errors, fmt::format("'{}'", flag)) ||
                   (contains(flag, "=") &&
                    contains(errors, fmt::format("option '{}'", flag.substr(1, flag.find('='))))));
         }) > 0;
}

std::string run_preprocessor(const std::string& clang, const CompileCommand& command, std::string& depfile) {
  const bool is_cxx = std::ranges::any_of(at_most(command.arguments, 2), [](const std::string& word) {
    return !word.starts_with('-') && contains(base_name(word), "++");
  });
  for (Words flags = preprocessor_flags(command.arguments);;) {
    Words arguments{clang, is_cxx ? "--driver-mode=g++" : "--driver-mode=gcc"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    arguments.insert(arguments.end(), {"-M", "-MT", "target", "-H", "-fshow-skipped-includes", "-w",
                                       "-fno-crash-diagnostics", "-fno-color-diagnostics", command.source});
    ProcessResult result = run_process({arguments, command.folder});
    if (result.succeeded()) {
      depfile = std::move(result.out);
      return std::move(result.err);
    }
    if (drop_refused_flags(result.err, flags)) continue;
    const std::vector<std::string_view> lines = split(result.err, "\n");
    const auto error =
        std::ranges::find_if(lines, [](std::string_view line) { return contains(line, "error: "); });
    throw Error(
        error == lines.end() ? "clang could not be run in its folder"
                             : fmt::format("cannot be preprocessed: {}", split(*error, "error: ").back()),
        "Build the project first, so that generated headers exist, or give Ripple the build folder instead.",
        {command.source});
  }
}

}  // namespace

std::string find_clang() {
  constexpr int newest = 30;
  constexpr int oldest = 10;
  for (int version = newest + 1; version >= oldest; --version) {
    std::string name = version > newest ? "clang" : fmt::format("clang-{}", version);
    if (run_process({{name, "--version"}}).succeeded()) return name;
  }
  throw Error("there is no clang in PATH", "Install it. On Debian or Ubuntu: apt install clang");
}

std::vector<std::pair<std::string, std::string>> scan_includes(const std::string& clang,
                                                               const CompileCommand& command) {
  const auto absolute = [&](std::string_view path) {
    return path.starts_with('/') ? std::string(path) : fmt::format("{}/{}", command.folder, path);
  };
  std::string depfile;
  const std::string tree = run_preprocessor(clang, command, depfile);

  std::vector<std::pair<std::string, std::string>> includes;
  Words stack{command.source};  // Each line is a header, after one dot for each level.
  std::set<std::string> seen;
  for (const std::string_view line : split(tree, "\n")) {
    const std::size_t depth = line.find_first_not_of('.');
    if (depth == 0 || depth == std::string_view::npos || line[depth] != ' ') continue;
    stack.resize(std::min(stack.size(), depth));
    const std::string_view spelled = line.substr(depth + 1);
    includes.emplace_back(stack.back(), absolute(replaced(spelled, "\\\"", "\"")));
    stack.push_back(includes.back().second);
    seen.insert(absolute(spelled.starts_with("./") ? spelled.substr(2) : spelled));
  }
  // The tree leaves out what -include brings in, and what __has_include finds.
  for (const DepfileRule& rule : parse_depfile(depfile, command.source)) {
    for (const std::string& input : rule.inputs) {
      if (!seen.contains(absolute(input))) includes.emplace_back(command.source, absolute(input));
    }
  }
  return includes;
}

}  // namespace ripple
