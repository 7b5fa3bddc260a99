#include <fmt/format.h>

#include "tests/benchmarks/generator.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

using Draw = Sandbox;

TEST_F(Draw, ShowsWhereAShieldStopsTheChange) {
  const std::string command =
      "ripple draw " + source_dir + "/samples/declared/dependencies.dot src/baz.cr --mode signature";
  const nlohmann::json picture = run(command + " --format json").json();
  std::map<std::string, std::string> roles;
  for (const nlohmann::json& box : picture["boxes"]) roles[box["name"]] = box["role"];
  EXPECT_EQ(roles, (std::map<std::string, std::string>{
                       {"src/baz.cr", "changed"}, {"src/bar.cr", "affected"}, {"src/foo.cr", "spared"}}));
  EXPECT_THAT(run(command), Prints(HasSubstr(R"(arrowhead=tee, color="#3f8f6b", label="Bar.bar")")));
  EXPECT_THAT(
      run("program=$(command -v ripple); PATH=/nowhere $program" + command.substr(6) + " --format svg"),
      Refuses("apt install graphviz"));
  if (!has_program("dot")) GTEST_SKIP() << "needs graphviz";
  EXPECT_THAT(run(command + " -o out.svg; cat out.svg"),
              Prints(AllOf(HasSubstr("<svg"), HasSubstr(">src/foo.cr<"))));
}

TEST_F(Draw, FoldsCyclesBeforeFolders) {
  write_graph("g.dot", "a -> b -> c -> a; x -> y -> z -> x; a -> x");
  EXPECT_EQ(run("ripple draw g.dot --format json").json()["boxes"].size(), 6);
  EXPECT_THAT(run("ripple draw g.dot --boxes 4"),
              Prints(AllOf(HasSubstr("3 files in a cycle\\nwith a"), HasSubstr("b0 -> b1"))));
}

TEST_F(Draw, AnyGraphFitsAndEveryFileIsInOneBox) {
  for (const Shape shape : {Shape::monorepo, Shape::chains, Shape::cycle}) {
    write("g.dot", generate_dot(shape, 4000, 1));
    for (const std::size_t boxes : {1U, 7U, 24U, 150U}) {
      const nlohmann::json picture =
          run(fmt::format("ripple draw g.dot --format json --boxes {}", boxes)).json();
      int files = 0;
      for (const nlohmann::json& box : picture["boxes"]) files += box["files"].get<int>();
      EXPECT_EQ(files, 4000);
      EXPECT_THAT(picture["boxes"].size(),
                  AllOf(testing::Le(boxes), testing::Ge(std::min<std::size_t>(boxes, 7))));
      EXPECT_LE(picture["arrows"].size(), 3 * boxes + 10);
    }
  }
}

TEST_F(Draw, AFileWithDependentsKeepsAnArrow) {
  write_graph("dense.dot", "{u1 u2 u3 u4 u5 u6 u7 u8 u9} -> {a b c d e z}");
  const nlohmann::json picture = run("ripple draw dense.dot --format json").json();
  std::set<int> used;
  for (const nlohmann::json& arrow : picture["arrows"]) used.insert(arrow["to"].get<int>());
  EXPECT_GT(picture["arrows_left_out"], 0);
  EXPECT_EQ(used.size(), 6);
}

}  // namespace
}  // namespace ripple
