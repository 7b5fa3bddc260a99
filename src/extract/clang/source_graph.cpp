// The build's steps become a graph as those of any build folder do. But where the front end has read a
// source, its includes take the place of the flat list of headers that the build recorded.
#include "src/extract/clang/source_graph.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <set>
#include <tuple>

#include "analyzer/loaders/ecosystems/cxx/build_gaps.hpp"
#include "analyzer/loaders/ecosystems/cxx/installation.hpp"
#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/lists.hpp"
#include "src/extract/clang/symbol_table.hpp"
#include "src/extract/digests.hpp"
#include "src/extract/tests/build_tests.hpp"

namespace ripple {
namespace {

class SourceGraph {
 public:
  SourceGraph(const SourceExtraction& extraction, const LoadOptions& options)
      : extraction_(extraction),
        options_(options),
        compilations_(extraction.build, options.root, options.processes) {}

  Graph run(const Feedback& feedback) && {
    const FileTime started = file_time_now();
    std::vector<FrontEndJob> jobs;
    std::vector<std::size_t> steps;
    for (std::size_t index = 0; index < compilations_.commands.size(); ++index) {
      BuildStep& step = build_.steps[compilations_.step_of[index]];
      step.has_own_node = extraction_.wants_symbols;
      if (is_wanted(step)) {
        jobs.push_back(
            {&compilations_.commands[index], extraction_.wants_symbols && step.action == Action::compile});
        steps.push_back(compilations_.step_of[index]);
      } else {
        step.is_scanned = true;
        step.recorded.clear();
      }
    }
    Replacements replacements = extraction_.replacements;
    replacements.merge(compilations_.precompiled_headers);
    run_front_end(jobs, replacements, options_, feedback,
                  [&](std::size_t job, const Unit& unit) { take(steps[job], unit); });
    if (extraction_.only.empty() && failures_.size() == compilations_.commands.size()) {
      const auto& [step, gap] = *failures_.begin();
      throw Error(gap.reason, gap.remedy, {std::string(build_.name(build_.steps[step].source))});
    }
    return with_twins_read_once(with_digests(translate(), options_.root, started));
  }

 private:
  [[nodiscard]] bool is_wanted(const BuildStep& step) const {
    if (extraction_.only.empty())
      return short_digest(build_.name(step.source)) % extraction_.shard_count + 1 == extraction_.shard;
    return std::ranges::any_of(step.sources(),
                               [&](PathId source) { return extraction_.only.contains(build_.name(source)); });
  }

  void take(std::size_t index, const Unit& unit) {
    BuildStep& step = build_.steps[index];
    const Unit::Head& head = unit.head();
    if (head.outcome == Unit::other_language) {
      if (!step.recorded_at && !step.asks_what_is_read)
        failures_.try_emplace(index, Gap{GapKind::unreadable, "not C, C++ or Objective-C",
                                         "Give the build folder, once it is built."});
      return;
    }
    if (head.outcome == Unit::unreadable) {
      failures_.try_emplace(index, Gap{GapKind::unreadable,
                                       "clang cannot read it: " + replaced(unit.texts[head.failure],
                                                                           std::string(seen_root) + '/', ""),
                                       "If it needs a generated header, build first. If it is newer C++ than "
                                       "this clang knows, build Ripple with a newer one."});
      return;
    }
    for (const Unit::Include& include : unit.includes) {
      const PathId includer = compilations_.id_of(unit.texts[include.includer]);
      const PathId header = step.included.emplace_back(compilations_.id_of(unit.texts[include.header]));
      if (include.line == 0 || is_private(includer)) {
        includes_of_steps_.emplace(index, header);
      } else {
        includes_.emplace(includer, header, include.line);
      }
    }
    step.included.push_back(step.source);
    sort_unique(step.included);
    const std::string unseen = keep_other_reads(step, unit);
    step.is_scanned = true;
    if (head.outcome == Unit::analyzed) {
      step.fingerprint = in_base_36(head.fingerprint ^ short_digest(unseen));
      step.code_fingerprint = in_base_36(head.code_fingerprint);
      symbols_.add(unit, index, head.start_up_fingerprint ^ short_digest(unseen), compilations_);
    } else if (step.has_own_node && step.action == Action::compile) {
      step.recorded.insert(step.recorded.end(), step.included.begin(), step.included.end());
    }
  }

  bool is_private(PathId path) {
    is_private_.resize(std::max<std::size_t>(is_private_.size(), path + 1));
    if (!is_private_[path]) is_private_[path] = build_.lies_in_private_folder(path);
    return *is_private_[path];
  }

  const std::optional<FileTime>& time_written(PathId path) {
    const auto [known, is_new] = times_.try_emplace(path);
    if (is_new) known->second = time_of(build_.absolute(path));
    return known->second;
  }

  // Leaves in `recorded` what the step reads without an include that clang saw. Returns the digests of the
  // project's files among those and the step's other inputs, any change to which may change the object.
  std::string keep_other_reads(BuildStep& step, const Unit& unit) {
    const auto is_project = [&](PathId path) {
      return is_under_root(build_.name(path)) || build_.lies_in_build_folder(path);
    };
    const auto is_included = [&](PathId path) { return std::ranges::binary_search(step.included, path); };
    // A record from before an edit may name a header that is no longer included.
    const bool is_fresh = std::ranges::none_of(step.recorded, [&](PathId path) {
      return !time_written(path) || time_written(path) > step.recorded_at;
    });
    if (!is_fresh) step.recorded.clear();
    for (const TextId path : unit.other_reads) step.recorded.push_back(compilations_.id_of(unit.texts[path]));
    std::erase_if(step.recorded, is_included);
    std::erase_if(step.inputs, [&](PathId path) { return path != step.source && is_included(path); });
    std::set<std::string> digests;
    for (const std::vector<PathId>* paths : {&step.recorded, &step.inputs}) {
      for (const PathId path : *paths) {
        const std::string place = build_.absolute(path);
        if (is_project(path) && !is_included(path) && !is_private(path) && time_written(path) &&
            !is_folder(place))
          digests.insert(content_digest(read_bytes(place)));
      }
    }
    return fmt::to_string(fmt::join(digests, ""));
  }

  Graph translate() {
    const Producers producers(build_);
    const StepsInGraph in_graph = add_steps(build_, producers, builder_);
    std::vector<NodeId> texts(build_.path_count(), none);
    const auto text_of = [&](PathId path) {
      const FileId file = in_graph.files[path];
      if (file == none || texts[path] != none) return texts[path];
      return texts[path] = extraction_.wants_symbols
                               ? builder_.add_node({.file = file,
                                                    .kind = Kind::text,
                                                    .key = "(text) " + std::string(build_.name(path))})
                               : builder_.whole_file(file);
    };
    const auto add_include = [&](NodeId includer, PathId header, std::uint32_t line) {
      if (includer != none && text_of(header) != none)
        builder_.add_dependency(includer, text_of(header), line);
    };
    for (const auto& [includer, header, line] : includes_) add_include(text_of(includer), header, line);
    for (const auto& [step, header] : includes_of_steps_) add_include(in_graph.step_nodes[step], header, 0);
    if (extraction_.wants_symbols) symbols_.add_to(builder_, in_graph, text_of);
    for (const std::uint32_t index : in_graph.steps) {
      // Code that was not analyzed may call any of the rest.
      const BuildStep& step = build_.steps[index];
      if (extraction_.wants_symbols && step.action == Action::compile && step.fingerprint.empty() &&
          !(step.is_scanned && step.included.empty()))
        builder_.add_dependency(in_graph.step_nodes[index], any_exported_symbol(builder_));
    }
    mark_origins(producers, in_graph);
    add_gaps(producers, in_graph);
    add_metadata();
    const Graph graph = std::move(builder_).build();
    return extraction_.only.empty() ? with_tests_of_build(graph, compilations_.folder, options_.root) : graph;
  }

  // Each compiler has its own <stddef.h> and <immintrin.h>. The graph has those of both, but a source reads
  // one.
  [[nodiscard]] Graph with_twins_read_once(const Graph& graph) const {
    Flags is_included(build_.path_count());
    for (const BuildStep& step : build_.steps) {
      for (const PathId path : step.included) is_included[path] = 1;
    }
    std::set<std::string_view> included_names;
    for (PathId path = 0; path < is_included.size(); ++path) {
      if (is_included[path] && !is_under_root(build_.name(path)))
        included_names.insert(base_name(build_.name(path)));
    }
    Graph::Tables tables = graph.tables();
    for (PathId path = 0; path < is_included.size() && !tables.sizes.empty(); ++path) {
      const std::string_view name = build_.name(path);
      if (is_included[path] || is_under_root(name) || !included_names.contains(base_name(name))) continue;
      if (const std::optional<FileId> file = graph.find_file(name)) tables.sizes[*file] = 0;
    }
    return {std::move(tables), graph.metadata()};
  }

  void mark_origins(const Producers& producers, const StepsInGraph& in_graph) {
    const std::vector<std::string> installed = installed_by(compilations_.folder);
    const bool is_out_of_source = build_.is_out_of_source();
    for (PathId path = 0; path < in_graph.files.size(); ++path) {
      if (in_graph.files[path] == none || !is_under_root(build_.name(path))) continue;
      const std::string place = build_.absolute(path);
      if (std::ranges::any_of(installed,
                              [&](const std::string& each) { return lies_at_or_below(place, each); }))
        builder_.mark(in_graph.files[path], Origin::installed);
      if (producers.first(path) != nullptr || (is_out_of_source && build_.lies_in_build_folder(path)))
        builder_.mark(in_graph.files[path], Origin::generated);
    }
  }

  void add_gaps(const Producers& producers, const StepsInGraph& in_graph) {
    for (auto& [index, gap] : failures_) {
      BuildStep& step = build_.steps[index];
      step.is_scanned = true;  // One gap says enough.
      builder_.add_gap(std::move(gap), files_compiled_by(step, in_graph));
    }
    add_steps_without_records(build_, in_graph, builder_);
    add_stale_steps(build_, producers, in_graph, builder_, options_.processes);
  }

  void add_metadata() {
    Metadata& metadata = builder_.metadata();
    metadata.traits = {.knows_generators = !build_.folders.empty(),
                       .has_exact_fingerprints = extraction_.wants_symbols,
                       .compiles_sources_apart = extraction_.wants_symbols};
    metadata.configured_by = build_.project_configuration();
    const std::string given = without_links(std::filesystem::absolute(extraction_.build));
    metadata.extracted_with = {
        extraction_.wants_symbols ? "cpp" : "includes",
        options_.root.relative_name_for(base_name(given) == "compile_commands.json" ? compilations_.folder
                                                                                    : given)};
    if (extraction_.shard_count > 1)
      metadata.shard = fmt::format("{}/{}", extraction_.shard, extraction_.shard_count);
  }

  const SourceExtraction& extraction_;
  const LoadOptions& options_;
  Compilations compilations_;
  Build& build_ = compilations_.build;
  GraphBuilder builder_{options_.root};
  std::set<std::tuple<PathId, PathId, std::uint32_t>> includes_;  // The includer, the header and the line.
  // Those that the command line makes, or a file that the build wrote for itself.
  std::set<std::pair<std::size_t, PathId>> includes_of_steps_;
  SymbolTable symbols_;
  std::map<std::size_t, Gap> failures_;  // By step.
  std::vector<std::optional<bool>> is_private_;
  std::unordered_map<PathId, std::optional<FileTime>> times_;
};

}  // namespace

Graph extract_sources(const SourceExtraction& extraction, const LoadOptions& options,
                      const Feedback& feedback) {
  return SourceGraph(extraction, options).run(feedback);
}

}  // namespace ripple
