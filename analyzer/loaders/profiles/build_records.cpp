// A source costs the sum of its compile steps. A step that two records both time is counted once.
#include "analyzer/loaders/profiles/build_records.hpp"

#include <filesystem>

#include "analyzer/loaders/ecosystems/cxx/build_folder.hpp"
#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/profiles/timings.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

namespace fs = std::filesystem;

// CMake names an object DIR/CMakeFiles/TARGET.dir/SOURCE.o, with __ for `..`.
std::string source_by_convention(std::string_view object) {
  const std::size_t start = object.find("CMakeFiles/");
  const std::size_t end = object.find(".dir/", start);
  if (end == std::string_view::npos) return "";
  const std::string_view source = object.substr(end + 5, object.rfind('.') - end - 5);
  return joined_path(object.starts_with('/') ? "" : object.substr(0, start), replaced(source, "__/", "../"));
}

class CostCollector {
 public:
  explicit CostCollector(const Root& root) : root_(root) {}

  // Returns whether the file held any time.
  bool add_file(const std::string& path) {
    const std::string text = read_text(path);
    const fs::path place = without_links(fs::absolute(path));
    if (is_ninja_log(text)) {
      const std::vector<Timing> timings = parse_ninja_log(text, path);
      for (const Timing& timing : timings) add_command(place.parent_path(), timing);
      return !timings.empty();
    }
    const CompileTimes trace = parse_time_trace(text, display_name(path));
    for (const Timing& timing : trace.files) traced_[root_.name_for(timing.path)][""] = timing.microseconds;
    if (trace.compile)
      traced_[source_of_trace(place, trace.compile->path)][place] = trace.compile->microseconds;
    return trace.compile || !trace.files.empty();
  }

  bool add_folder(const std::string& folder) {
    if (is_there(folder + "/.ninja_log")) return add_file(folder + "/.ninja_log");
    bool found = false;
    for (const std::string& path : files_below(folder, {".json"})) {
      const bool is_trace = fs::path(path).filename().native().starts_with("trace") ||
                            is_there(fs::path(path).replace_extension(".o"));
      found = (is_trace && add_file(path)) || found;
    }
    return found;
  }

  // The log wins over a trace: it has the whole command's time.
  [[nodiscard]] Profile profile() const {
    Profile costs;
    for (const auto* records : {&traced_, &logged_}) {
      for (const auto& [name, steps] : *records) {
        Weight& cost = costs[name] = 0;
        for (const auto& step : steps) cost += step.second;
      }
    }
    return costs;
  }

 private:
  const std::map<std::string, std::string>& sources_in(const std::string& folder) {
    const auto [known, is_new] = sources_.try_emplace(folder);
    if (is_new) known->second = sources_by_output(folder, root_);
    return known->second;
  }

  void add_command(const fs::path& folder, const Timing& timing) {
    const auto& sources = sources_in(folder);
    const std::string output = normal_path(timing.path);
    const auto recorded = sources.find(output);
    std::string name = recorded != sources.end() ? recorded->second : "";
    if (name.empty() && is_compiler_output(output)) {
      if (!sources.empty() && is_there(folder / "CMakeCache.txt")) return;  // A step that no longer exists.
      name = source_by_convention(output);
    }
    if (name.empty())
      name = root_.name_for(is_there(folder / "build.ninja") ? joined_path(folder.native(), output) : output);
    logged_[name][folder / output] = timing.microseconds;
  }

  // A trace lies beside its object, and names the source only if optimizing took long enough to be recorded.
  std::string source_of_trace(const fs::path& trace, const std::string& named) {
    if (is_absolute(named)) return root_.name_for(named);
    const fs::path object = fs::path(trace).replace_extension(".o");
    for (fs::path folder = trace.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
      if (!is_configured_build(folder)) continue;
      const auto& sources = sources_in(folder);
      if (const auto found = sources.find(object.lexically_relative(folder)); found != sources.end())
        return found->second;
    }
    const std::string guess = named.empty() ? source_by_convention(object.native()) : named;
    if (!guess.empty()) return root_.name_for(guess);
    throw Error("this trace does not name its source file", "Compile with -ftime-trace-granularity=0.",
                {trace});
  }

  using Steps = std::map<std::string, std::map<std::string, Weight>>;  // By file, then by step.

  const Root& root_;
  std::map<std::string, std::map<std::string, std::string>> sources_;  // By build folder, then by output.
  Steps logged_;
  Steps traced_;
};

}  // namespace

Profile measure_costs(const std::vector<std::string>& records, const Root& root) {
  CostCollector collector(root);
  for (const std::string& record : records) {
    if (is_folder(record) ? collector.add_folder(record) : collector.add_file(record)) continue;
    throw Error("there are no compile times here",
                "Give the .ninja_log of a build, or traces from clang -ftime-trace or tsc --generateTrace.",
                {record});
  }
  return collector.profile();
}

}  // namespace ripple
