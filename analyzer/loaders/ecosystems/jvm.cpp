// The graphs of jdeps and of Maven.
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// `jdeps -dotoutput`: a class or package is `a.B` as a tail, and `a.B (its archive)` as a head.
bool is_summary(const DotGraph& dot) { return dot.name == "summary"; }

bool is_jdeps(const DotGraph& dot) {
  return contains(dot.preamble, "{//Path:") ||
         (is_summary(dot) &&
          (contains(dot.preamble, ".jar\"->") || contains(dot.preamble, "(java.base)\";")));
}

void translate_jdeps(std::span<const DotGraph> graphs, Translation& translation) {
  // A folder has the summary beside the graphs that it sums up.
  const bool only_summaries = std::ranges::all_of(graphs, is_summary);
  for (const DotGraph& dot : graphs) {
    if (is_summary(dot) && !only_summaries) continue;
    translation.add_graph(dot, [&](std::uint32_t node) {
      const std::string_view id = dot.nodes[node];
      const std::string_view name = id.substr(0, id.find(" ("));
      const bool analyzed = name == id || id.substr(name.size()) == " (" + dot.name + ')';
      return translation.file_named(name, analyzed ? Origin::own : Origin::external);
    });
  }
}

// `mvn dependency:tree -DoutputType=dot`: an id is group:artifact:type:version, with a scope unless it is the
// root, and with a remark such as "omitted for duplicate" if the tree is verbose.
bool is_maven(const DotGraph& dot) {
  return dot.nodes.find(dot.name) &&
         dot.has_only([](std::string_view id) { return std::ranges::count(id, ':') >= 3; });
}

void translate_maven(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    translation.add_graph(dot, [&](std::uint32_t node) {
      const std::string_view id = dot.nodes[node].substr(dot.nodes[node].starts_with('(') ? 1 : 0);
      return translation.file_named(id.substr(0, id.find(':', id.find(':') + 1)), Origin::own);
    });
  }
}

}  // namespace

Producer jvm_producer() {
  return {.ecosystem = {.name = "jvm",
                        .sources = "*.java *.kt *.scala",
                        .configuration =
                            "pom.xml build.gradle build.gradle.kts settings.gradle settings.gradle.kts"},
          .dialects = {{"jdeps", EdgeMeaning::uses, is_jdeps, translate_jdeps},
                       {"maven", EdgeMeaning::uses, is_maven, translate_maven}}};
}

}  // namespace ripple
