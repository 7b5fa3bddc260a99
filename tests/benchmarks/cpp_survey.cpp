#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <random>

#include "analyzer/support/text.hpp"
#include "tests/benchmarks/bench.hpp"

namespace ripple {
namespace {

constexpr std::string_view cpp_commands = R"(extract includes . -o includes.dot --no-cache
extract cpp . --no-cache
extract cpp .
summary
report --by text
report --format html
affected --base base.dot --mode signature
tests --base base.dot --tests src/*0.c
check --base base.dot
explain include/h3.h
advise)";

// Each source has a header, and both include a few earlier headers, most often the first ones. A third of
// those go unused.
void write_project(const Bench& bench, std::uint32_t sources) {
  std::mt19937 random(11);
  const auto uses = [&](std::uint32_t module, std::string_view pattern) {
    std::string includes;
    std::string code;
    for (int count = 0; count < 2 && module > 0; ++count) {
      const auto other = random() % (1 + random() % (1 + random() % module));
      includes += fmt::format("#include <h{}.h>\n", other);
      if (random() % 3 != 0) code += fmt::format(fmt::runtime(pattern), other, count);
    }
    return std::pair(includes, code);
  };
  nlohmann::json commands;
  for (std::uint32_t module = 0; module < sources; ++module) {
    const auto [for_header, members] = uses(module, " struct s{}* m{};");
    bench.write(fmt::format("include/h{}.h", module),
                fmt::format("#pragma once\n{1}struct s{0} {{ int n;{2} }};\nint f{0}(struct s{0}*);\n",
                            module, for_header, members));
    const auto [for_source, calls] = uses(module, " + f{}(0) * {}");
    const std::string source = fmt::format("src/s{}.c", module);
    bench.write(source, fmt::format("#include <h{0}.h>\n{1}int f{0}(struct s{0}* s) {{ return s->n{2}; }}\n",
                                    module, for_source, calls));
    commands.push_back(
        {{"directory", bench.folder()}, {"file", source}, {"command", "cc -Iinclude -c " + source}});
  }
  bench.write("compile_commands.json", commands.dump());
}

std::vector<double> time_cpp_commands(std::uint32_t sources) {
  const Bench bench;
  write_project(bench, sources);
  bench.run({Bench::ripple, "extract", "cpp", ".", "-o", "base.dot"});
  bench.write("include/h1.h",
              "#pragma once\nstruct s1 { long added; int n; };\nint f1(struct s1*);\n#include <h0.h>\n");
  return bench.time_commands(cpp_commands);
}

}  // namespace

void survey_cpp(std::uint32_t sources) { print_growth(cpp_commands, sources, time_cpp_commands); }

}  // namespace ripple
