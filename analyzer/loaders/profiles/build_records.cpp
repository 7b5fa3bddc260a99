// A source costs the sum of its compile steps. A step that two records both time is counted once.
#include "analyzer/loaders/profiles/build_records.hpp"

#include <filesystem>

#include "analyzer/loaders/ecosystems/cxx/build_folder.hpp"
#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/ecosystems/cxx/ninja_file.hpp"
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

bool lies_beside_object(fs::path trace) { return is_there(trace.replace_extension(".o")); }

// The times of the steps that compile each file.
class StepTimes {
 public:
  enum Record : std::uint8_t { trace, log };

  // A unity step compiles all its sources or none, so it is paid for once if each has a share.
  void add(const std::vector<std::string_view>& sources, Record record, std::string_view step, Weight time) {
    for (std::size_t index = 0; index < sources.size(); ++index)
      times_.push_back(
          {files_.intern(sources[index]), record, steps_.intern(step), (time + index) / sources.size()});
  }

  // The log wins over a trace, since it has the whole command's time. Of two times for one step, the later
  // wins.
  [[nodiscard]] Profile profile() && {
    const auto key = [](const StepTime& each) { return std::tie(each.file, each.record, each.step); };
    std::ranges::stable_sort(times_, {}, key);
    Profile costs;
    for (auto each = times_.begin(); each != times_.end(); ++each) {
      Weight& cost = costs[std::string(files_[each->file])];
      const auto next = each + 1;
      const bool has_more = next != times_.end() && next->file == each->file;
      if (!has_more || key(*next) != key(*each)) cost += each->time;
      if (has_more && next->record != each->record) cost = 0;
    }
    return costs;
  }

 private:
  struct StepTime {
    TextId file;
    Record record;
    TextId step;
    Weight time;
  };

  Interner files_;
  Interner steps_;
  std::vector<StepTime> times_;
};

// The name of the cache that the folder's compile commands run, if any.
std::string compiler_cache_of(const std::string& folder) {
  if (!is_there(folder + "/build.ninja")) return "";
  const NinjaFile manifest(folder, "build.ninja");
  for (const NinjaFile::Step& step : manifest.steps()) {
    if (!is_compiler_output(manifest.path(step.outputs.front()))) continue;
    const std::string command = manifest.variable(step, "command");
    const std::string_view program = std::string_view(command).substr(0, command.find(" -"));
    for (const std::string_view word : split(program, " ")) {
      if (is_one_of(base_name(word), "ccache sccache")) return std::string(base_name(word));
      if (folder_part(word).ends_with("/ccache/")) return "ccache";
    }
  }
  return "";
}

class CostCollector {
 public:
  CostCollector(const Root& root, bool cache_was_off) : root_(root), cache_was_off_(cache_was_off) {}

  // Returns whether the file held any time.
  bool add_file(const std::string& path) {
    const std::string text = read_text(path);
    const fs::path place = without_links(fs::absolute(path));
    if (is_ninja_log(text)) {
      const std::vector<Timing> timings = parse_ninja_log(text, path);
      require_real_times(timings, place);
      const std::string folder = place.parent_path();
      const bool has_manifest = is_there(folder + "/build.ninja");
      for (const Timing& timing : timings) add_command(folder, has_manifest, timing);
      return !timings.empty();
    }
    const CompileTimes trace = parse_time_trace(text, display_name(path));
    for (const Timing& timing : trace.files)
      times_.add({root_.name_for(timing.path)}, StepTimes::trace, "", timing.microseconds);
    if (trace.compile) add_trace(place, *trace.compile);
    return trace.compile || !trace.files.empty();
  }

  bool add_folder(const std::string& folder) {
    bool found = false;
    // Those of inner builds too.
    for (const std::string& log : files_below(folder, {"/.ninja_log"}))
      found = (!contains(log.substr(folder.size()), "CMakeFiles/") && add_file(log)) || found;
    if (found) return true;
    for (const std::string& path : files_below(folder, {".json"})) {
      const bool is_trace = base_name(path).starts_with("trace") || lies_beside_object(path);
      found = (is_trace && add_file(path)) || found;
    }
    return found;
  }

  [[nodiscard]] Profile profile() && { return std::move(times_).profile(); }

 private:
  void require_real_times(const std::vector<Timing>& timings, const fs::path& log) const {
    if (!timings.empty() && std::ranges::count(timings, 0U, &Timing::microseconds) == std::ssize(timings))
      throw Error("every time in this log is zero, as samurai writes them",
                  "Build with ninja itself, from a clean folder.", {log});
    const std::string cache = cache_was_off_ ? "" : compiler_cache_of(log.parent_path());
    if (cache.empty()) return;
    throw Error("this build compiles through " + cache + ", and its log cannot tell a hit from a compilation",
                "Set CCACHE_DISABLE=1 (for sccache, SCCACHE_RECACHE=1), build from clean, and run this again "
                "with it still set.",
                {log});
  }

  const SourcesByOutput& sources_in(const std::string& folder) {
    return sources_.try_emplace(folder, folder, root_).first->second;
  }

  void add_command(const std::string& folder, bool has_manifest, const Timing& timing) {
    const auto& sources = sources_in(folder);
    const std::string output = normal_path(timing.path);
    const std::string step = joined_path(folder, output);
    const std::string in_folder = root_.name_for(step);
    std::vector<std::string_view> recorded = sources.of(in_folder);
    if (recorded.empty()) recorded = sources.of(root_.name_for(output));  // A log without its manifest.
    if (!recorded.empty()) return times_.add(recorded, StepTimes::log, step, timing.microseconds);
    std::string name;
    if (is_compiler_output(output)) {
      if (!sources.empty() && has_manifest) return;  // A step that no longer exists.
      name = source_by_convention(output);
    }
    if (name.empty()) name = has_manifest ? in_folder : root_.name_for(output);
    times_.add({name}, StepTimes::log, step, timing.microseconds);
  }

  // A trace lies beside its object, and names the source only if optimizing took long enough to be recorded.
  void add_trace(const fs::path& trace, const Timing& timing) {
    const fs::path object = fs::path(trace).replace_extension(".o");
    for (fs::path folder = trace.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
      if (!is_configured_build(folder)) continue;
      const std::vector<std::string_view> sources = sources_in(folder).of(root_.name_for(object.native()));
      if (!sources.empty()) return times_.add(sources, StepTimes::trace, trace.native(), timing.microseconds);
    }
    const std::string guess = timing.path.empty() ? source_by_convention(object.native()) : timing.path;
    if (!guess.empty())
      return times_.add({root_.name_for(guess)}, StepTimes::trace, trace.native(), timing.microseconds);
    throw Error("this trace does not name its source file", "Compile with -ftime-trace-granularity=0.",
                {trace});
  }

  const Root& root_;
  bool cache_was_off_;
  std::map<std::string, SourcesByOutput> sources_;  // By build folder.
  StepTimes times_;
};

}  // namespace

Profile measure_headers(const std::string& folder, const Root& root) {
  Profile times;
  DiskPaths disk(root);
  for (const std::string& path : files_below(folder, {".json"})) {
    if (!lies_beside_object(path)) continue;
    for (const Timing& header : parse_time_trace(read_text(path), path).headers)
      times[disk.name_for((fs::absolute(folder) / header.path).native())] += header.microseconds;
  }
  if (times.empty())
    throw Error("there are no parse times here", "Build with clang and -ftime-trace.", {folder});
  return times;
}

Profile measure_costs(const std::vector<std::string>& records, const Root& root, bool cache_was_off) {
  CostCollector collector(root, cache_was_off);
  for (const std::string& record : records) {
    if (is_folder(record) ? collector.add_folder(record) : collector.add_file(record)) continue;
    throw Error("there are no compile times here",
                "Give the .ninja_log of a build, or traces from clang -ftime-trace or tsc --generateTrace.",
                {record});
  }
  return std::move(collector).profile();
}

}  // namespace ripple
