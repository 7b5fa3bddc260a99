// CPU time, since the extractors and their peers spread over the cores in different ways.
#include <fmt/format.h>
#include <sys/resource.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "analyzer/loaders/io/atomic_write.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "tests/benchmarks/bench.hpp"

namespace ripple {
namespace {

double seconds_of_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

// The best of as many runs as fit in about three seconds.
double cpu_seconds(const auto& work) {
  double best = std::numeric_limits<double>::max();
  for (const double start = seconds_of_children(); seconds_of_children() < start + 3;) {
    const double before = seconds_of_children();
    work();
    best = std::min(best, seconds_of_children() - before);
  }
  return best;
}

// The first past the middle that is compiled only once.
std::string source_to_edit(const nlohmann::json& commands) {
  const auto is_single = [&](const nlohmann::json& command) {
    return std::ranges::count_if(commands,
                                 [&](const auto& other) { return other["file"] == command["file"]; }) == 1;
  };
  const auto found = std::find_if(commands.begin() + std::ssize(commands) / 2, commands.end(), is_single);
  return (found == commands.end() ? commands.front() : *found).at("file");
}

}  // namespace

void compare_with_clang(const std::string& build, const std::string& scanner) {
  const Bench bench;
  const std::string database = std::filesystem::absolute(build) / "compile_commands.json";
  const nlohmann::json commands = nlohmann::json::parse(read_text(database));
  const std::string source = source_to_edit(commands);
  const std::string original = read_bytes(source);
  const auto print_ratios = [&](const std::string& kind, double peer) {
    const auto extract = [&] {
      bench.run({Bench::ripple, "extract", kind, std::filesystem::absolute(build), "--root",
                 std::filesystem::current_path(), "-o", "graph.dot"});
    };
    const double first = cpu_seconds([&] {
      std::filesystem::remove_all(bench.folder() + "/cache");
      extract();
    });
    std::string edited = original;
    const double again = cpu_seconds([&] {
      write_atomically(source, edited += "\n// An edit.");
      extract();
    });
    write_atomically(source, original);
    fmt::print(" {:.2f} | {:.2f} |", first / peer, again / peer);
  };

  fmt::print("| Compiles | `includes` | Again | `cpp` | Again | Graph from `cpp` |\n| {} |", commands.size());
  print_ratios("includes", cpu_seconds([&] { bench.run({scanner, "-compilation-database", database}); }));
  print_ratios(
      "cpp", cpu_seconds([&] {
        for (const nlohmann::json& entry : commands)
          bench.run({"sh", "-c",
                     "cd \"$0\" && exec " + entry.at("command").get<std::string>() + " -fsyntax-only",
                     entry.at("directory")});
      }));
  fmt::print(" {} kB |\n", std::filesystem::file_size(bench.folder() + "/graph.dot") / 1000);
}

}  // namespace ripple
