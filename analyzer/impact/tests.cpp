#include "analyzer/impact/tests.hpp"

#include <fmt/format.h>

#include "analyzer/impact/declared_inputs.hpp"
#include "analyzer/impact/gap_reach.hpp"
#include "analyzer/model/extension.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

bool has_targets(const Graph& graph) {
  return std::ranges::count(graph.tables().roles, FileRole::target) > 0;
}

bool is_analyzed_step(const Node& node) {
  return (node.kind == Kind::step || node.kind == Kind::rule) && !node.body.empty();
}

class TestChooser {
 public:
  TestChooser(const FollowedGraph& followed, const ChangeSet& changes)
      : followed_(followed), changes_(changes) {
    for (const std::string& name : changes.files) named_.push_back(graph_.find_file(name).value());
    for (const NodeId node : graph_.nodes()) {
      const bool is_current = !followed.comparison() || followed.comparison()->merged.in_second[node] != none;
      if (graph_.kind(node) == Kind::test && is_current) tests_.push_back(node);
    }
    for (const Ecosystem& ecosystem : graph_.metadata().ecosystems) {
      for (const std::string_view pattern : split(ecosystem.test_support, " ")) {
        if (!pattern.empty()) support_.emplace_back(pattern, &ecosystem);
      }
    }
    choice_.total = tests_.size();
    choice_.follows_symbols = followed.comparison() && followed.comparison()->is_exact();
  }

  TestChoice run(bool known_only) && {
    const std::vector<Edit> edits = own_edits();
    const Spread by_file = spread(coarse_, edits);
    if (choice_.follows_symbols) follow_symbols(edits);
    if (!choice_.follows_symbols) choose(coarse_, by_file, ChosenTest::reached);
    const std::vector<FileId> doubtful = known_only ? std::vector<FileId>() : files_in_gaps();
    const Spread by_gap = spread(coarse_, edits_in(graph_, doubtful, EditScope::any));
    choose(coarse_, by_gap, ChosenTest::gap);
    require_current_names(doubtful);

    const auto builds_again = [&](UnitId unit) {
      return coarse_.file_of[unit] != none && !is_only_declared_input(coarse_.file_of[unit]);
    };
    if (std::ranges::any_of(by_file.units.order, builds_again) || !doubtful.empty() ||
        !changes_.not_in_graph.empty())
      choose_unseen();
    find_widenings(edits, doubtful);
    for (const Spread* reached : {&by_file, &by_gap}) find_test_support_in(*reached);
    for (const NodeId test : tests_) {
      if (!choice_.widenings.empty() && !is_chosen_[test])
        choice_.chosen.push_back({test, ChosenTest::widened});
    }
    std::ranges::sort(choice_.chosen, {},
                      [&](const ChosenTest& chosen) { return graph_.title(chosen.test); });
    return std::move(choice_);
  }

 private:
  [[nodiscard]] std::vector<Edit> own_edits() const {
    if (!followed_.comparison()) return edits_in(graph_, named_, EditScope::any);
    std::vector<Edit> edits = followed_.comparison()->edits(named_, true);
    // Tests that were looked up for the current graph alone are not new.
    if (!followed_.comparison()->before.has_any(Kind::test)) {
      std::erase_if(edits,
                    [&](const Edit& edit) { return graph_.node(edit.node).key.starts_with(test_mark); });
    }
    return edits;
  }

  // A step whose code was analyzed changes its programs only through what runs unasked; the rest is reached
  // by calls.
  void follow_symbols(std::vector<Edit> edits) {
    Flow flow(graph_, Mode::function, true);
    std::vector<UnitArc> arcs = flow.dependents.arcs();
    std::erase_if(arcs, [&](UnitArc arc) {
      return is_analyzed_step(graph_.node(flow.node_of[arc.to])) &&
             graph_.kind(flow.node_of[arc.from]) != Kind::runtime;
    });
    flow.dependents = {flow.unit_count(), std::move(arcs)};
    std::erase_if(edits, [&](const Edit& edit) { return is_analyzed_step(graph_.node(edit.node)); });
    choose(flow, spread(flow, edits), ChosenTest::reached);
  }

  void choose(const Flow& flow, const Spread& reached, ChosenTest::Reason reason) {
    for (const NodeId test : tests_) {
      if (!reached.units.reached(flow.unit_of[test]) || std::exchange(is_chosen_[test], 1) != 0) continue;
      ChosenTest& chosen = choice_.chosen.emplace_back(ChosenTest{test, reason});
      for (const UnitId unit : reached.units.path_to(flow.unit_of[test]))
        chosen.chain.push_back(flow.node_of[unit]);
    }
  }

  void choose_unseen() {
    std::vector<Edit> unseen;
    for (const NodeId test : tests_) {
      if (!graph_.node(test).leaks.empty()) unseen.push_back({test, Change::signature});
    }
    choose(coarse_, spread(coarse_, unseen), ChosenTest::unseen);
  }

  [[nodiscard]] std::vector<FileId> files_in_gaps() const {
    require_complete(graph_.gaps(), "tests could be left out");
    std::vector<FileId> files;
    for (const Gap& gap : graph_.gaps()) {
      for (const std::string& name : gap.widens() ? gap.files : std::vector<std::string>())
        files.push_back(graph_.find_file(name).value());
    }
    return files;
  }

  // A program that lists its own tests may have new ones once it is built again, and no list can name those.
  void require_current_names(const std::vector<FileId>& doubtful) const {
    UnitFlags passes(coarse_.unit_count());
    std::vector<UnitId> sources;
    for (const UnitId unit : coarse_.units())
      passes[unit] = coarse_.file_of[unit] != none && !graph_.is_product(coarse_.file_of[unit]);
    for (const Gap& gap : doubtful.empty() ? std::vector<Gap>() : graph_.gaps()) {
      for (const std::string& name :
           gap.kind == GapKind::edited && !gap.in_base ? gap.files : std::vector<std::string>())
        sources.push_back(Flow::unit_of_file(*graph_.find_file(name)));
    }
    for (const UnitId unit : coarse_.dependents.search(sources, passes).order) {
      for (const UnitId user : passes[unit] ? BasicAdjacency<UnitId>::Row() : coarse_.dependents[unit]) {
        const Node test = graph_.node(coarse_.node_of[user]);
        if (test.kind == Kind::test && !test.inferred.empty())
          throw Error(fmt::format("{} lists its own tests, and its sources were edited since it was built, "
                                  "so it may have new ones",
                                  graph_.title(coarse_.node_of[unit])),
                      "Build first. --known-only chooses among the tests that it has now.");
      }
    }
  }

  [[nodiscard]] bool is_declared_input(FileId file) const {
    return std::ranges::any_of(coarse_.dependents[Flow::unit_of_file(file)],
                               [&](UnitId user) { return is_declaration_of_inputs(user); });
  }
  [[nodiscard]] bool is_only_declared_input(FileId file) const {
    return is_declared_input(file) &&
           std::ranges::all_of(coarse_.dependents[Flow::unit_of_file(file)],
                               [&](UnitId user) { return is_declaration_of_inputs(user); });
  }
  [[nodiscard]] bool is_declaration_of_inputs(UnitId unit) const {
    return graph_.node(coarse_.node_of[unit]).key.starts_with(declared_input_mark);
  }

  [[nodiscard]] bool is_test(FileId file) const {
    return std::ranges::any_of(coarse_.dependents[Flow::unit_of_file(file)], [&](UnitId user) {
      return graph_.kind(coarse_.node_of[user]) == Kind::test &&
             graph_.title(coarse_.node_of[user]) == graph_.file_name(file);
    });
  }

  [[nodiscard]] std::optional<Widening::Reason> reason_to_widen(FileId file, bool may_have_changed,
                                                                const Search<UnitId>& tested) const {
    if (is_test(file) || is_only_declared_input(file) || has_targets_) return std::nullopt;
    if (graph_.has_roles()) return Widening::no_link_steps;
    if (graph_.traits().is_one_program) return Widening::one_program;
    if (is_declared_input(file)) return std::nullopt;
    if (is_test_support(file)) return Widening::test_support;
    // One that is only not built has not changed, so no test that reads it as data has either.
    return tested.reached(Flow::unit_of_file(file)) || !may_have_changed
               ? std::nullopt
               : std::optional(Widening::unexplained);
  }

  [[nodiscard]] bool is_test_support(FileId file) const {
    const std::string_view name = graph_.file_name(file);
    return std::ranges::any_of(support_, [&](const auto& entry) {
      return entry.first.matches(name) && entry.second->is_code(name);
    });
  }

  // What the runner loads for every test passes a change on to them all.
  void find_test_support_in(const Spread& reached) {
    for (const FileId file : graph_.files()) {
      if (!reached.affects(file) || !is_test_support(file) || is_test(file) || is_declared_input(file))
        continue;
      if (std::ranges::count(choice_.widenings, graph_.file_name(file), &Widening::file) == 0)
        choice_.widenings.push_back({std::string(graph_.file_name(file)), Widening::test_support});
    }
  }

  void find_widenings(const std::vector<Edit>& edits, std::vector<FileId> files) {
    if (const auto& everything = changes_.everything)
      choice_.widenings.push_back({everything->file, everything->reason == Everything::configuration
                                                         ? Widening::configuration
                                                         : Widening::unexplained});
    for (const std::string& name : changes_.not_in_graph) {
      // A new test is among those that the graph lacks, which are chosen already.
      const bool is_test = std::ranges::any_of(
          choice_.chosen, [&](const ChosenTest& chosen) { return graph_.title(chosen.test) == name; });
      if (!is_test && (!changes_.everything || changes_.everything->file != name))
        choice_.widenings.push_back({name, Widening::unexplained});
    }
    FileFlags is_only_unbuilt = files_not_built(graph_);
    for (const Edit& edit : edits) {
      if (graph_.file_of(edit.node) != none) is_only_unbuilt[graph_.file_of(edit.node)] = 0;
    }
    // Symbols explain their files, except for who is linked with whom.
    for (const Edit& edit : choice_.follows_symbols && !graph_.has_roles() ? std::vector<Edit>() : edits)
      files.push_back(graph_.file_of(edit.node));
    std::erase(files, none);
    sort_unique(files);
    std::vector<UnitId> tests;
    for (const NodeId test : tests_) tests.push_back(coarse_.unit_of[test]);
    const Search tested = coarse_.dependents.reversed().search(tests, Flags(coarse_.unit_count(), 1));
    for (const FileId file : files) {
      const auto reason = reason_to_widen(file, !is_only_unbuilt[file], tested);
      if (reason && !std::ranges::binary_search(changes_.not_in_graph, graph_.file_name(file)))
        choice_.widenings.push_back({std::string(graph_.file_name(file)), *reason});
    }
  }

  const FollowedGraph& followed_;
  const ChangeSet& changes_;
  const Graph& graph_ = followed_.graph();
  bool has_targets_ = has_targets(graph_);
  Flow coarse_{graph_, Mode::file, true};
  std::vector<FileId> named_;
  std::vector<NodeId> tests_;
  std::vector<std::pair<Glob, const Ecosystem*>> support_;
  ByNode<std::uint8_t> is_chosen_ = ByNode<std::uint8_t>(graph_.node_count());
  TestChoice choice_;
};

}  // namespace

Graph with_test_files(const Graph& graph, std::span<const std::string> names) {
  Extension extension(graph);
  const std::optional<Flow> links =
      has_targets(graph) ? std::optional(Flow(graph, Mode::file)) : std::nullopt;
  for (const std::string& name : names) {
    const std::optional<FileId> file = graph.find_file(name);
    const NodeId test = extension.builder.add_node({.kind = Kind::test,
                                                    .key = std::string(test_mark) + name,
                                                    .label = name,
                                                    .leaks = file ? "" : "the graph lacks it"});
    if (file) extension.add_dependency(test, *file);
    if (!file || !links) continue;
    const Spread linked = spread(*links, edits_in(graph, {&*file, 1}, EditScope::any));
    for (const UnitId unit : linked.units.order) {
      if (const FileId target = links->file_of[unit];
          target != none && graph.role(target) == FileRole::target)
        extension.add_dependency(test, target);
    }
  }
  return std::move(extension).build();
}

TestChoice choose_tests(const FollowedGraph& followed, const ChangeSet& changes, bool known_only) {
  return TestChooser(followed, changes).run(known_only);
}

}  // namespace ripple
