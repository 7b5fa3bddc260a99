// A manifest does not say what a step is for. That is told from its rule, and from what it reads and writes.
#include <filesystem>
#include <unordered_map>
#include <utility>

#include "analyzer/loaders/ecosystems/cxx/build_rules.hpp"
#include "analyzer/loaders/ecosystems/cxx/file_kinds.hpp"
#include "analyzer/loaders/ecosystems/cxx/ninja_deps.hpp"
#include "analyzer/loaders/ecosystems/cxx/ninja_file.hpp"
#include "analyzer/support/lists.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

struct RuleTraits {
  bool is_custom;  // CMake and Meson have one rule for all commands of the user's own.
  bool is_named_compiler;
  bool stops_before_linking;
  bool is_named_linker;
  bool only_marks;
};

RuleTraits traits_of(const NinjaFile& file, const NinjaFile::Step& step) {
  const std::string name = lowercase(step.rule);
  const std::string command = file.variable(step, "command");
  return {.is_custom = contains(name, "custom_command"),
          .is_named_compiler = contains(name, "_compiler"),
          .stops_before_linking =
              (contains(command, " -c ") && !contains(command, "sh -c ")) || contains(command, " /c "),
          .is_named_linker = contains(name, "link") && !contains(name, "symlink"),
          .only_marks = is_one_of(command.substr(0, command.find(' ')), "touch cp ln")};
}

class ManifestReader {
 public:
  ManifestReader(const NinjaFile& file, const std::string& folder, Build& build)
      : file_(file), folder_(folder), build_(build) {}

  void add_steps(const std::string& manifest_name) {
    const std::size_t first = build_.steps.size();
    const PathId manifest = build_.id_of(folder_, manifest_name);
    build_.steps.reserve(first + file_.steps().size());
    for (const NinjaFile::Step& step : file_.steps()) {
      BuildStep added{Action::alias, ids_of(step.outputs), ids_of(step.inputs)};
      if (std::ranges::count(added.outputs, manifest) > 0) {
        build_.folders.back().configured_by = std::move(added.inputs);
        continue;
      }
      if (step.rule != "phony") describe(step, added);
      build_.steps.push_back(std::move(added));
    }
    if (!dyndep_users_.empty()) add_dyndep_files();
  }

 private:
  std::vector<PathId> ids_of(const std::vector<TextId>& paths) {
    std::vector<PathId> ids;
    ids.reserve(paths.size());
    for (const TextId path : paths) {
      if (path >= ids_.size()) ids_.resize(path + 1, none);
      if (ids_[path] == none) ids_[path] = build_.id_of(folder_, file_.path(path));
      ids.push_back(ids_[path]);
    }
    return ids;
  }

  void describe(const NinjaFile::Step& step, BuildStep& added) {
    auto known = rules_.find(step.rule_bindings);
    if (known == rules_.end()) known = rules_.emplace(step.rule_bindings, traits_of(file_, step)).first;
    const RuleTraits& rule = known->second;
    const bool is_logged = !file_.variable(step, "deps").empty();
    const std::string depfile = is_logged ? "" : file_.variable(step, "depfile");
    if (!depfile.empty())
      build_.depfiles.push_back({build_.steps.size(), joined_path(folder_, depfile), folder_});
    added.asks_what_is_read = is_logged || !depfile.empty();
    added.action = action_of(step, rule, added.asks_what_is_read);
    added.also_links = added.action == Action::compile && !rule.stops_before_linking &&
                       !rule.is_named_compiler && !is_compiler_output(file_.path(step.outputs.front()));
    // Any step of the compiler's kind may turn out to be a scan.
    if (!rule.is_custom && !added.inputs.empty()) added.source = added.inputs.front();
    if (const std::string dyndep = file_.variable(step, "dyndep"); !dyndep.empty())
      dyndep_users_[build_.id_of(folder_, dyndep)].push_back(build_.steps.size());
  }

  [[nodiscard]] Action action_of(const NinjaFile::Step& step, const RuleTraits& rule,
                                 bool is_recorded) const {
    if (rule.is_custom || rule.only_marks || step.inputs.empty()) return Action::generate;
    const std::string_view output = file_.path(step.outputs.front());
    const std::string_view first_input = file_.path(step.inputs.front());
    if (is_precompiled_header(output)) return Action::precompile;
    if (is_compiler_output(output))
      return is_compiler_output(first_input) ? Action::generate : Action::compile;
    if (rule.is_named_compiler) return Action::compile;
    const auto is_object = [&](TextId input) {
      return is_compiler_output(file_.path(input)) && !is_precompiled_header(file_.path(input));
    };
    if (is_recorded && (rule.stops_before_linking || is_cxx_source(first_input))) return Action::compile;
    return rule.is_named_linker || std::ranges::any_of(step.inputs, is_object) ? Action::link
                                                                               : Action::generate;
  }

  void add_dyndep_files() {
    const Producers producers(build_);
    for (const auto& [dyndep, users] : dyndep_users_) {
      producers.for_each(dyndep,
                         [&](std::uint32_t collator) { mark_scans(build_.steps[collator], producers); });
    }
    for (const auto& [dyndep, users] : dyndep_users_) {
      std::map<PathId, BuildStep*> by_output;
      for (const std::size_t index : users) {
        BuildStep& step = *(by_output[build_.steps[index].outputs.front()] = &build_.steps[index]);
        step.has_damaged_record = true;  // Until the file says what it imports.
        // Fortran is compiled from the text that its scan wrote.
        const BuildStep* const maker = step.source == none ? nullptr : producers.first(step.source);
        if (maker != nullptr && maker->action == Action::scan) step.source = maker->source;
      }
      if (is_there(build_.absolute(dyndep)))
        add_dyndep_file(NinjaFile(folder_, build_.absolute(dyndep)), by_output);
    }
  }

  void mark_scans(BuildStep& collator, const Producers& producers) {
    collator.action = Action::collate;
    for (const PathId input : collator.inputs) {
      producers.for_each(input, [&](std::uint32_t index) {
        BuildStep& step = build_.steps[index];
        if (step.source != none && step.asks_what_is_read &&
            !is_compiler_output(build_.name(step.outputs.front())))
          step.action = Action::scan;
      });
    }
  }

  void add_dyndep_file(const NinjaFile& dyndep, const std::map<PathId, BuildStep*>& by_output) {
    for (const NinjaFile::Step& entry : dyndep.steps()) {
      const auto step = by_output.find(build_.id_of(folder_, dyndep.path(entry.outputs.front())));
      if (step == by_output.end()) continue;
      step->second->has_damaged_record = false;
      for (const TextId path : entry.outputs)
        step->second->outputs.push_back(build_.id_of(folder_, dyndep.path(path)));
      for (const TextId path : entry.inputs)
        step->second->inputs.push_back(build_.id_of(folder_, dyndep.path(path)));
    }
  }

  const NinjaFile& file_;
  const std::string& folder_;
  Build& build_;
  std::vector<PathId> ids_;  // By the manifest's own numbers.
  std::unordered_map<const NinjaFile::Bindings*, RuleTraits> rules_;
  std::map<PathId, std::vector<std::size_t>> dyndep_users_;
};

// It keeps the records of steps that are gone, so it counts only for those in `steps`.
class DepsLog {
 public:
  void read(const std::string& path) {
    if (std::exchange(path_, path) == path) return;
    const bool exists = is_there(path);
    bytes_ = exists ? read_bytes(path) : "";
    log_ = exists ? parse_ninja_deps(bytes_, path) : NinjaDeps();
  }

  void move_to(std::span<BuildStep> steps, const std::string& folder, Build& build) {
    path_.clear();
    build.has_deps_log = build.has_deps_log || !bytes_.empty();
    std::vector<PathId> ids;
    ids.reserve(log_.paths.size());
    for (const std::string_view path : log_.paths) ids.push_back(build.id_of(folder, path));
    std::vector<std::uint32_t> record_of(build.path_count(), none);
    for (std::uint32_t index = 0; index < ids.size(); ++index) {
      if (log_.times[index] != 0 &&
          (record_of[ids[index]] == none || log_.times[index] > log_.times[record_of[ids[index]]]))
        record_of[ids[index]] = index;
    }
    for (BuildStep& step : steps) {
      const std::uint32_t record = record_of[step.outputs.front()];
      if (record == none || !step.asks_what_is_read) continue;
      step.recorded_at = log_.times[record];
      step.recorded = std::move(log_.inputs[record]);
      for (PathId& input : step.recorded) input = ids[input];
    }
  }

 private:
  std::string path_;
  std::string bytes_;
  NinjaDeps log_;
};

// With several configurations, each has a manifest, and build.ninja repeats one of them.
std::vector<std::string> manifests_in(const std::string& folder) {
  std::vector<std::string> names;
  if (is_there(folder + "/CMakeFiles/common.ninja")) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (matches_base_name("build-*.ninja", entry.path().native())) names.push_back(entry.path().filename());
    }
  }
  sort_unique(names);
  return names.empty() ? std::vector<std::string>{"build.ninja"} : names;
}

}  // namespace

void add_ninja_rules(const std::string& folder, Build& build, unsigned threads) {
  build.folders.push_back({folder});
  const std::vector<std::string> names = manifests_in(folder);
  DepsLog log;
  for (const std::string& name : names) {
    const std::size_t first = build.steps.size();
    std::string log_folder;
    parallel_for(2, threads, [&](std::size_t job) {
      if (job == 1) return log.read(joined_path(folder, ".ninja_deps"));  // Its usual place.
      const NinjaFile file(folder, name);
      log_folder = joined_path(folder, file.top_level_variable("builddir"));
      ManifestReader(file, folder, build).add_steps(name);
    });
    log.read(joined_path(log_folder, ".ninja_deps"));
    const std::span<BuildStep> steps = std::span(build.steps).subspan(first);
    log.move_to(steps, folder, build);
    BuildFolder& added = build.folders.back();
    added.last_run = time_of(log_folder + "/.ninja_log");
    added.configured_at = std::max(added.configured_at, time_of(joined_path(folder, name)));

    const auto has_run = [&](const BuildStep& step) { return build.has_compiled(step); };
    // Nobody builds this configuration.
    if (names.size() > 1 && std::ranges::none_of(steps, has_run)) build.drop_steps_from(first);
  }
}

}  // namespace ripple
