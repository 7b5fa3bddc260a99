#include "src/extract/clang/front_end/compiler.hpp"

#include <llvm/Support/Program.h>

#include <array>
#include <map>
#include <span>

#include "analyzer/model/root.hpp"
#include "analyzer/support/text.hpp"
#include "src/extract/clang/front_end/compat.hpp"
#include "src/system/process.hpp"

namespace ripple {
namespace {

// A flag that names a file or a plugin has a value, and none with a value is passed on but these.
bool may_define_macros(std::string_view flag) {
  const auto starts_with = [&](std::string_view start) { return flag.starts_with(start); };
  if (contains(flag, "/") || any_word("-mllvm -module -fmodule -fplugin", starts_with)) return false;
  return any_word("-std= --std= --target= -fsanitize= -m -O -pthread -ansi", starts_with) ||
         (starts_with("-f") && !contains(flag, "="));
}

}  // namespace

Macros macros_in(llvm::StringRef text) {
  Macros macros;
  for (const std::string_view line : split(text.split("\"<command line>\"").first, "\n")) {
    llvm::StringRef rest(line.data(), line.size());
    if (!rest.consume_front("#define ")) continue;
    const llvm::StringRef name = rest.take_front(rest.find_first_of(" ("));
    macros[name] = rest.drop_front(name.size()).trim().str();
  }
  return macros;
}

const Macros& Compiler::macros() const {
  static std::map<std::vector<std::string>, Macros> answers;
  const auto [answer, is_new] = answers.try_emplace(arguments);
  if (!is_new || path.empty()) return answer->second;
  // The clang of these libraries defines what they do, and starting it takes as long as a small source.
  if (llvm::sys::fs::equivalent(path, RIPPLE_CLANG_PROGRAM))
    return answer->second = macros_in("#define __clang_major__ " + std::to_string(CLANG_VERSION_MAJOR));
  // Some flags write notes beside the input, even with -E. Nothing can be written in /proc.
  return answer->second = macros_in(run_process({arguments, "/proc", {"CCACHE_DISABLE=1"}}).out);
}

bool Compiler::is_this_clang() const {
  return macros().lookup("__clang_major__") == std::to_string(CLANG_VERSION_MAJOR) &&
         macros().count("__apple_build_version__") == 0;
}

std::string Compiler::standard() const {
  if (macros().count("__GNUC__") == 0) return "";
  const std::string family = macros().count("__STRICT_ANSI__") != 0 ? "-std=c" : "-std=gnu";
  const bool is_cxx = macros().count("__cplusplus") != 0;
  const std::string date = macros().lookup(is_cxx ? "__cplusplus" : "__STDC_VERSION__");
  // A draft has a date between those of two standards.
  using Release = std::pair<std::string_view, const char*>;
  constexpr std::array<Release, 6> cxx{{{"199711L", "++98"},
                                        {"201103L", "++11"},
                                        {"201402L", "++14"},
                                        {"201703L", "++17"},
                                        {"202002L", "++20"},
                                        {"202302L", "++2b"}}};
  constexpr std::array<Release, 4> c{
      {{"199409L", "89"}, {"199901L", "99"}, {"201112L", "11"}, {"201710L", "17"}}};
  for (const auto& [last, name] : is_cxx ? std::span<const Release>(cxx) : c) {
    if (date <= last) return family + name;
  }
  return family + (is_cxx ? newest_cxx : "2x");
}

Compiler compiler_of(const std::vector<std::string>& command, const std::string& folder,
                     const std::string& language) {
  const std::string& name = command.front();
  const auto found = contains(name, "/") ? joined_path(folder, name) : llvm::sys::findProgramByName(name);
  if (!found || !llvm::sys::fs::can_execute(*found)) return {};
  Compiler compiler{*found, {*found}};
  for (std::size_t index = 1; index < command.size(); ++index) {
    if (command[index - 1] == "-target") compiler.arguments.push_back("--target=" + command[index]);
    if (may_define_macros(command[index]) && !command[index - 1].starts_with("-X"))
      compiler.arguments.push_back(command[index]);
  }
  compiler.arguments.insert(compiler.arguments.end(), {"-dM", "-E", "-x", language, "-"});
  return compiler;
}

}  // namespace ripple
