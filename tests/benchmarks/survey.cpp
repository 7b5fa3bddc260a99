#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/support/text.hpp"
#include "tests/benchmarks/bench.hpp"
#include "tests/benchmarks/generator.hpp"

namespace ripple {
namespace {

// CHANGED, TARGET and SYMBOL_FILE stand for names in the graphs.
constexpr std::string_view surveyed = R"(report files.dot
report files.dot --format json
report files.dot --format csv
report files.dot --format markdown
report files.dot --format html
report symbols.dot --format html
report files.dot --by folder
report files.dot --profile profile.json
report symbols.dot
report symbols.dot --mode function
report symbols.dot --mode signature
report symbols.dot --mode floor
summary files.dot
summary symbols.dot
cycles cycle.dot
affected files.dot CHANGED
affected files.dot CHANGED --format json
affected edited.dot CHANGED --base files.dot
affected symbols.dot SYMBOL_FILE --mode signature
tests files.dot CHANGED --tests *0_x.cc
why files.dot CHANGED TARGET
check edited.dot --base files.dot
check edited.dot --base files.dot --format sarif
check edited.dot --baseline baseline.txt
advise files.dot
advise cycle.dot
advise symbols.dot --mode signature
explain files.dot CHANGED
explain symbols.dot SYMBOL_FILE
draw files.dot --format svg
draw symbols.dot SYMBOL_FILE --mode signature --format svg
profile ninja/.ninja_log
trace traces
report files.dot --no-cache
report symbols.dot --no-cache
report utf16.dot --no-cache
report folder --no-cache
report files.tsbuildinfo --no-cache
report ninja
report make)";

std::string word(std::uint32_t value) { return {reinterpret_cast<const char*>(&value), sizeof(value)}; }

// The same dependencies as each kind of record that a build leaves.
void write_records(const Bench& bench, const Graph& graph) {
  const auto dependencies = graph.dependents().reversed();
  std::string deps = "# ninjadeps\n" + word(4);
  for (std::uint32_t id = 0; id < 2 * graph.file_count(); ++id) {
    deps += word(48) +
            fmt::format("{}{}", graph.file_name(FileId(id / 2)),
                        id % 2 == 0 ? std::string(4, '\0') : std::string(".o\0\0", 4)) +
            word(~id);
  }
  std::string log = "# ninja log v5\n";
  std::string trace;
  nlohmann::json profile;
  nlohmann::json info;
  for (const FileId file : graph.files()) {
    const std::string name(graph.file_name(file));
    deps += word(0x80000010 + 4 * static_cast<std::uint32_t>(dependencies[graph.nodes_of(file)[0]].size())) +
            word(2 * file + 1) + word(0) + word(0) + word(2 * file);
    std::string depfile = fmt::format("{0}.o: {0}", name);
    std::string dot = "digraph {\n";
    nlohmann::json imports = nlohmann::json::array();
    for (const NodeId node : dependencies[graph.nodes_of(file)[0]]) {
      const FileId used = graph.file_of(node);
      deps += word(2 * used);
      depfile += fmt::format(" \\\n {}", graph.file_name(used));
      dot += fmt::format("\"{}\" -> \"{}\";\n", name, graph.file_name(used));
      imports.push_back(used + 1);
    }
    bench.write("make/" + name + ".o.d", depfile + '\n');
    for (const char* ending : {"", ".o"}) bench.write("make/" + name + ending, "");
    bench.write("folder/" + name + ".dot", dot + "}\n");
    log += fmt::format("0\t{}\t0\t{}.o\t{:x}\n", file % 997, name, file.number());
    trace += fmt::format(
        R"({{"kind":"begin","id":"{0}","thread":"1","time_ns":{0},"function":"check","fields":{{"input":"{1}"}}}})"
        "\n"
        R"({{"kind":"end","id":"{0}","time_ns":{0}0}})"
        "\n",
        file + 1, name.substr(0, 19));
    profile[name]["seconds"] = file % 997 / 100.0;
    info["fileNames"].push_back(name);
    info["fileInfos"].push_back("version");
    info["fileIdsList"].push_back(imports);
    info["referencedMap"].push_back({file + 1, file + 1});
  }
  bench.write("ninja/.ninja_deps", deps);
  bench.write("ninja/.ninja_log", log);
  bench.write("traces/1-1.jsonl", trace);
  bench.write("profile.json", profile.dump());
  bench.write("files.tsbuildinfo", info.dump());
}

std::vector<double> time_all(std::uint32_t files) {
  const Bench bench;
  const std::string text = generate_dot(Shape::monorepo, files, 11);
  bench.write("files.dot", text);
  bench.write("utf16.dot", "\xFF\xFE" + transcode(text, "UTF-8", "UTF-16LE", ""));
  bench.write("cycle.dot", generate_dot(Shape::cycle, files, 11));
  bench.write("symbols.dot", generate_dot(Shape::symbols, files, 11));
  write_records(bench, load_text(text, "generated"));
  const std::string baseline = bench.run({Bench::ripple, "report", "files.dot"}).out;
  bench.write("baseline.txt", baseline);
  const std::vector<std::string_view> rows = split(baseline, "\n");
  const std::string_view target = split(rows.front(), ":").front();
  const std::string_view changed = split(rows[files * 9 / 10], ":").front();
  bench.write("edited.dot",
              fmt::format("{}\"{}\" -> \"{}\"\n}}\n", text.substr(0, text.rfind('}')), changed, target));
  const std::string symbol_file(
      split(bench.run({Bench::ripple, "report", "symbols.dot", "--top", "1"}).out, ":").front());
  for (const char* graph : {"cycle.dot", "edited.dot"}) bench.run({Bench::ripple, "report", graph});

  return bench.time_commands(replaced(replaced(replaced(surveyed, "CHANGED", changed), "TARGET", target),
                                      "SYMBOL_FILE", symbol_file));
}

}  // namespace

void survey(std::uint32_t files) { print_growth(surveyed, files, time_all); }

}  // namespace ripple
