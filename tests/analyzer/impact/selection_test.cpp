#include "analyzer/model/suggestions.hpp"
#include "analyzer/support/glob.hpp"
#include "tests/support/graphs.hpp"

namespace ripple {
namespace {

Names selected(const Graph& graph, const SelectionRules& rules) {
  return file_names(graph, select_files(graph, rules).shown_files());
}

TEST(Selection, LeavesOutOtherPeoplesCodeByDefault) {
  const Graph graph =
      dot(R"("src/a.cr" "src/lib/b.cr" "lib/c.ex" "lib/shard/src/d.cr" "app/lib/shard/src/e.cr"
      "x/node_modules/f.js" "third_party/g.h" "vendor/h.go" "vendors/i.go" "/usr/include/j.h" "../k.h" "C:/l.h"
      "m.h" [external=true])");
  EXPECT_THAT(selected(graph, {}), ElementsAre("lib/c.ex", "src/a.cr", "src/lib/b.cr", "vendors/i.go"));
  EXPECT_THAT(selected(graph, {.project = {"vendor", "/usr/**"}}),
              ElementsAre("/usr/include/j.h", "vendor/h.go"));
  EXPECT_THAT(selected(graph, {.exclude = {"src/**"}}), ElementsAre("lib/c.ex", "vendors/i.go"));
  EXPECT_EQ(selected(graph, {.all_rows = true}).size(), graph.file_count());
}

TEST(Selection, NeverChangesHowAChangeTravels) {
  const Graph graph = dot(R"(app -> "vendor/x" -> core)");
  const Project project{graph, select_files(graph, {.count = CountScope::project}), {}};
  EXPECT_EQ(project.counts({})[file_id(graph, "core")], 2);
}

TEST(Selection, SaysWhenNothingMatches) {
  EXPECT_THAT(error_of([] { selected(dot("a"), {.project = {"src/*"}}); }), HasSubstr("--project src/*"));
  EXPECT_THAT(error_of([] { selected(dot("a"), {.exclude = {"*"}}); }), HasSubstr("--exclude *"));
  EXPECT_THAT(error_of([] { selected(dot(R"("/opt/a")"), {}); }), HasSubstr("--root"));
  EXPECT_THAT(select_files(dot("a"), {.project = {"a", "b"}}).unmatched_patterns, ElementsAre("b"));
}

TEST(Glob, MatchesAsPeopleExpect) {
  for (const char* pattern :
       {"src", "src/", "./src/*", "src\\**", "**/a.cr", "src/**/*.cr", "*.cr", "**/src", "."}) {
    EXPECT_TRUE(Glob(pattern).matches("src/a.cr")) << pattern;
    EXPECT_TRUE(Glob(pattern).matches("src/deep/a.cr")) << pattern;
  }
  EXPECT_FALSE(Glob("src").matches("srcs/a.cr"));
  EXPECT_FALSE(Glob("**/a.cr").matches("src/data.cr"));
  EXPECT_FALSE(Glob("*.js").matches("chart.js/README"));
  EXPECT_TRUE(Glob("app/[id]").matches("app/[id]/page.tsx"));
}

TEST(Suggestions, FindSlipsCaseAndMissingFolders) {
  const Graph graph = dot(R"("src/parser.cr" "src/lexer.cr" "spec/unrelated.cr")");
  for (const char* typed : {"src/praser.cr", "SRC/Parser.cr", "parser.cr", "app/src/parser.cr"}) {
    EXPECT_THAT(nearest_file_names(graph, typed), ElementsAre("src/parser.cr")) << typed;
  }
  EXPECT_THAT(nearest_file_names(graph, "README.md"), IsEmpty());
}

}  // namespace
}  // namespace ripple
