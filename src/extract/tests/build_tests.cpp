// A test depends on each target that its command names, and a target on those that it may load or start.
#include "src/extract/tests/build_tests.hpp"

#include <cctype>
#include <filesystem>
#include <set>
#include <unordered_map>

#include "analyzer/impact/tests.hpp"
#include "analyzer/loaders/ecosystems/cxx/step_graph.hpp"
#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/model/extension.hpp"
#include "analyzer/support/text.hpp"
#include "src/extract/tests/program_file.hpp"
#include "src/extract/tests/test_lists.hpp"

namespace ripple {
namespace {

// "libz.so" for libz.so.1.2, which is loaded by several names.
std::string_view without_version(std::string_view name) {
  const std::size_t ending = name.find(".so.");
  return ending == std::string_view::npos ? name : name.substr(0, ending + 3);
}

class TestAdder {
 public:
  TestAdder(const Graph& graph, const Root& root) : graph_(graph), root_(root), extension_(graph) {
    for (const FileId file : graph.files()) {
      if (graph.role(file) != FileRole::target) continue;
      targets_.push_back(file);
      paths_.push_back(root.absolute(graph.file_name(file)));
      by_name_.emplace(without_version(base_name(graph.file_name(file))), file);
    }
  }

  Graph run(const std::string& folder) && {
    const std::vector<ListedTest> tests = tests_of_build(folder, paths_);
    if (tests.empty()) return graph_;
    add_what_targets_load();
    // Flags for the linker leave no other mark.
    std::string settings;
    for (const std::string& name : graph_.metadata().configured_by)
      settings += is_under_root(name) ? text_if_there(root_.absolute(name)) : "";
    const NodeId shared = add_node(Kind::runtime, "of any test",
                                   {.label = "the build's configuration", .body = digest_of(settings)});
    for (const NodeId node : graph_.nodes()) {
      if (graph_.kind(node) == Kind::runtime && graph_.title(node) == generated_data)
        builder_.add_dependency(shared, extension_.node_for(node));
    }
    for (const ListedTest& test : tests) {
      if (!is_seen(test)) unseen_.insert(test.name);
    }
    std::multimap<std::string_view, NodeId> nodes;
    for (const ListedTest& test : tests)
      builder_.add_dependency(nodes.emplace(test.name, add_test(test))->second, shared);
    for (const ListedTest& test : tests) {
      for (const std::string& earlier : test.runs_after) {
        if (nodes.contains(earlier))
          builder_.add_dependency(nodes.find(test.name)->second, nodes.find(earlier)->second);
      }
    }
    return std::move(extension_).build();
  }

 private:
  NodeId add_node(Kind kind, std::string_view name, Node node) {
    const std::string key =
        std::string(test_mark).append(kind == Kind::test ? "" : "(runtime) ").append(name);
    node.kind = kind;
    node.key = key;
    return builder_.add_node(node);
  }

  template <typename Use>
  void for_each_target_in(std::string_view text, Use use) const {
    const auto is_in_name = [](char c) {
      return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' || c == '-' || c == '+';
    };
    for (const char* start = text.begin();
         (start = std::find_if(start, text.end(), is_in_name)) != text.end();) {
      const std::string_view word(start, std::find_if_not(start, text.end(), is_in_name));
      const auto [first, last] = by_name_.equal_range(without_version(word));
      std::for_each(first, last, [&](const auto& entry) { use(entry.second); });
      start = word.end();
    }
  }

  void add_what_targets_load() {
    const NodeId any_library = add_node(Kind::runtime, "any library", {.label = "any shared library"});
    for (std::size_t index = 0; index < targets_.size(); ++index) {
      const FileId target = targets_[index];
      const ProgramFile program = read_program_file(paths_[index]);
      std::vector<NodeId> loaded(program.loads_libraries ? 1 : 0, any_library);
      if (program.is_library) extension_.add_dependency(any_library, target);
      for_each_target_in(program.mentions, [&](FileId other) {
        if (other != target) loaded.push_back(extension_.node_for(graph_.nodes_of(other)[0]));
      });
      if (loaded.empty()) continue;
      const NodeId at_run_time =
          add_node(Kind::runtime, graph_.file_name(target), {.label = "loaded or started"});
      builder_.add_dependency(extension_.node_for(graph_.nodes_of(target)[0]), at_run_time);
      for (const NodeId other : loaded) builder_.add_dependency(at_run_time, other);
    }
  }

  [[nodiscard]] std::optional<FileId> file_at(const std::string& path) const {
    return path.starts_with('/') ? graph_.find_file(root_.name_for(without_links(path))) : std::nullopt;
  }

  [[nodiscard]] bool is_seen(const ListedTest& test) const {
    const std::optional<FileId> program = file_at(test.program);
    return program && graph_.role(*program) == FileRole::target;
  }

  // Tests of one name are one node, since that is how they are chosen.
  NodeId add_test(const ListedTest& test) {
    const NodeId node = add_node(Kind::test, test.name,
                                 {.label = test.name,
                                  .leaks = unseen_.contains(test.name) ? "its program is not built here" : "",
                                  .inferred = test.is_listed_by_its_program ? "listed by its program" : ""});
    for (const std::string& word : test.words) {
      if (const std::optional<FileId> file = file_at(word)) {
        extension_.add_dependency(node, *file);
      } else if (!is_folder(word)) {
        for_each_target_in(word, [&](FileId target) { extension_.add_dependency(node, target); });
      }
    }
    return node;
  }

  const Graph& graph_;
  const Root& root_;
  Extension extension_;
  GraphBuilder& builder_ = extension_.builder;
  std::vector<FileId> targets_;
  std::vector<std::string> paths_;
  std::unordered_multimap<std::string_view, FileId> by_name_;
  std::set<std::string_view> unseen_;
};

}  // namespace

Graph with_tests_of_build(const Graph& graph, const std::string& folder, const Root& root) {
  return TestAdder(graph, root).run(normal_path(without_links(std::filesystem::absolute(folder))));
}

}  // namespace ripple
