// What `check` writes for git and for CI services, and how large it may grow.
#include <fmt/format.h>

#include "analyzer/support/text.hpp"
#include "tests/support/git_sandbox.hpp"

namespace ripple {
namespace {

class CheckOutput : public WithGit {
 protected:
  // Each of `count` hubs gains a dependency, under a long name.
  void write_growth(int count) const {
    std::string before;
    std::string added;
    for (int hub = 0; hub < count; ++hub) {
      const std::string leaf = fmt::format("{}{}", std::string(250, 'x'), hub);
      before += fmt::format("{{a{0} b{0} c{0} d{0} e{0} f{0}}} -> hub{0}; {1};", hub, leaf);
      added += fmt::format("hub{} -> {};", hub, leaf);
    }
    write_graph("old.dot", before);
    write_graph("new.dot", before + added);
  }

  [[nodiscard]] Outcome check(const std::string& format) const {
    return run("ripple check new.dot --base old.dot --format " + format);
  }
};

TEST_F(CheckOutput, BaselinesOfUnrelatedBranchesMerge) {
  const std::string base = "a -> b; c -> d; e -> f; g -> h;";
  const auto update = [&](const std::string& added) {
    write_graph("../g.dot", base + added);
    run("for name in saved.json saved.txt; do ripple check ../g.dot --baseline $name --update; done");
    commit();
  };
  update("");
  run("git checkout -qb one");
  update("a2 -> b");
  run("git checkout -qb two main");
  update("{c2 c3} -> d");
  ASSERT_THAT(run("git merge one"), Succeeds());
  update("a2 -> b; {c2 c3} -> d");
  EXPECT_THAT(run("git diff HEAD^"), Prints(""));
}

TEST_F(CheckOutput, LongListsAreCutAndSayWhatTheyLeaveOut) {
  write_growth(1'500);
  const nlohmann::json result = check("json").json();
  EXPECT_EQ(result["grown"].size() + result["grown_left_out"].get<std::size_t>(), 1'500);
  EXPECT_EQ(result["causes"].size(), 100);
  EXPECT_GT(result["causes_left_out"], 0);
  EXPECT_EQ(result["causes_complete"], false);
  EXPECT_THAT(check("markdown").out, AllOf(testing::SizeIs(testing::Lt(65'536)), HasSubstr("more")));
  const std::string annotations = check("github").out;
  EXPECT_LE(split(annotations, "::error").size() - 1, 10);
  EXPECT_THAT(annotations, HasSubstr("more"));
}

TEST_F(CheckOutput, SarifHasWhatCodeScanningNeeds) {
  write_growth(2);
  const nlohmann::json first = check("sarif").json()["runs"][0];
  for (const nlohmann::json& rule : first["tool"]["driver"]["rules"]) {
    for (const char* key : {"shortDescription", "fullDescription", "help"})
      EXPECT_NE(rule.at(key).at("text"), "");
  }
  EXPECT_NE(first["results"][0].at("partialFingerprints"), first["results"][1].at("partialFingerprints"));
  write_growth(3);  // The shares change, and the findings stay.
  EXPECT_EQ(check("sarif").json()["runs"][0]["results"][0]["partialFingerprints"],
            first["results"][0]["partialFingerprints"]);
}

TEST_F(CheckOutput, JUnitAndAnnotationsNameAFileAlike) {
  write_growth(1);
  const std::string in_folder =
      "mkdir -p app; cd app; ripple check ../new.dot --base ../old.dot --root . --format ";
  EXPECT_THAT(run(in_folder + "github").out, HasSubstr("file=app/hub0"));
  EXPECT_THAT(run(in_folder + "junit").out, HasSubstr("file=\"app/hub0\""));
}

}  // namespace
}  // namespace ripple
