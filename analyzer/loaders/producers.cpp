#include <algorithm>

#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/text.hpp"

#define RIPPLE_PRODUCER(name)        \
  extern Producer name##_producer(); \
  list.push_back(name##_producer())

namespace ripple {

const std::vector<Producer>& producers() {
  static const std::vector<Producer> all = [] {
    std::vector<Producer> list;
    RIPPLE_PRODUCER(cxx);
    RIPPLE_PRODUCER(typescript);
    RIPPLE_PRODUCER(bazel);
    RIPPLE_PRODUCER(jvm);
    RIPPLE_PRODUCER(elixir);
    RIPPLE_PRODUCER(python);
    RIPPLE_PRODUCER(crystal);
    RIPPLE_PRODUCER(rust);
    RIPPLE_PRODUCER(go);
    RIPPLE_PRODUCER(swift);
    RIPPLE_PRODUCER(workflows);
    RIPPLE_PRODUCER(common);  // Last, since its dialect takes any graph.
    return list;
  }();
  return all;
}

std::vector<Gap> gaps_from_globals(const Graph& graph, const Root& root,
                                   const std::vector<std::string>& names) {
  std::vector<Gap> gaps;
  for (const Producer& producer : producers()) {
    if (!is_one_of(producer.ecosystem.name, graph.metadata().producers) ||
        producer.records->may_be_global == nullptr)
      continue;
    const auto global = std::ranges::find_if(
        names, [&](const std::string& name) { return producer.records->may_be_global(root.absolute(name)); });
    if (global == names.end()) continue;
    Gap& gap =
        gaps.emplace_back(Gap{GapKind::shadowed, "may see what " + *global + " now declares for all files",
                              "Make the graph again."});
    for (const FileId file : graph.files()) {
      if (graph.origin(file) != Origin::external && producer.ecosystem.is_code(graph.file_name(file)))
        gap.files.emplace_back(graph.file_name(file));
    }
  }
  return gaps;
}

bool looks_like_project_file(std::string_view name) {
  return is_under_root(name) && std::ranges::none_of(producers(), [&](const Producer& producer) {
           return producer.is_foreign != nullptr && producer.is_foreign(name);
         });
}

}  // namespace ripple
