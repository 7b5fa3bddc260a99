#include "tests/support/git_sandbox.hpp"

namespace ripple {
namespace {

class ByFolder : public WithGit {
 protected:
  ByFolder() { write_graph("dependencies.dot", R"(main -> {"lib/a" "lib/b"} -> "lib/deep/c")"); }
};

TEST_F(ByFolder, CountsEachFileOnceAndPutsTheWorstLast) {
  EXPECT_THAT(
      run("ripple report --by folder"),
      Prints("  folder     files  total  share  mean  max  worst file\n"
             "  ./             1      1    11%   1.0    1  main\n"
             "  lib/deep/      1      4    44%   4.0    4  c\n"
             "  lib/           2      4    44%   2.0    2  a\n"
             "\nIn file mode, the counts in 3 folders add up to 9. A row leaves out its subfolders.\n"));
}

TEST_F(ByFolder, TopLeavesOutRowsButChangesNoFigure) {
  const nlohmann::json all = run("ripple report --by folder --format json").json();
  const nlohmann::json top = run("ripple report --by folder --format json --top 1").json();
  EXPECT_EQ(top["folders"], nlohmann::json::array({all["folders"].back()}));
  EXPECT_EQ(top["total"], run("ripple summary --format json").json()["modes"][0]["total"]);
}

TEST_F(ByFolder, AMeanIsOverTheChangesOfAHistory) {
  for (const std::string content : {"1", "2"}) {
    write("lib/b", content);
    commit();
  }
  EXPECT_THAT(run("ripple report --by folder --history --top 1 --format csv"),
              Prints("folder,files,changes,total,share,mean,max,worst_file\nlib/,2,2,4,1.0,2.0,4,lib/b\n"));
}

TEST_F(ByFolder, EveryFormatShowsGapsAndThereIsNoPage) {
  write_graph("dependencies.dot", R"(caveat="lacks plugins"; a -> b)");
  for (const std::string format : {"text", "json", "csv", "markdown"})
    EXPECT_THAT(run("ripple report --by folder --format " + format), Prints(HasSubstr("lacks plugins")))
        << format;
  EXPECT_THAT(run("ripple report --by folder --format html"), Refuses("--by has no page"));
}

}  // namespace
}  // namespace ripple
