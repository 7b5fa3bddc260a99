// `jdeps -dotoutput`: a class or package is `a.B` as a tail, and `a.B (its archive)` as a head.
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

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

}  // namespace

Producer jvm_producer() {
  return {.ecosystem = {.name = "jvm",
                        .sources = "*.java *.kt *.scala",
                        .configuration =
                            "pom.xml build.gradle build.gradle.kts settings.gradle settings.gradle.kts"},
          .dialects = {{"jdeps", EdgeMeaning::uses, is_jdeps, translate_jdeps}}};
}

}  // namespace ripple
