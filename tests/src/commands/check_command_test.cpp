#include <fmt/format.h>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"
#include "tests/support/git_sandbox.hpp"

namespace ripple {
namespace {

class CheckCommand : public WithGit {
 protected:
  CheckCommand() {
    write_graph("old.dot", base);
    write_graph("new.dot", base + "f -> log");
  }

  const std::string base =
      R"(node [returns=""] a [file="a.cr"] b [file="b.cr"] c [file="c.cr"] d [file="d.cr"]
      e [file="e.cr", returns=Nil] f [file="f, <1>.cr", line=7] log [file="log.cr"] a -> b -> c -> d -> e -> f;)";
};

TEST_F(CheckCommand, NamesTheCauseInEveryFormat) {
  const auto check = [&](const std::string& format) {
    Outcome outcome = run("ripple check new.dot --base old.dot --format " + format);
    EXPECT_EQ(outcome.status, 1) << outcome;
    EXPECT_THAT(run("ripple check old.dot --base old.dot --format " + format), Succeeds());
    return outcome;
  };
  EXPECT_THAT(check("text").out, AllOf(HasSubstr("1. f, <1>.cr now depends on log.cr, which adds 6"),
                                       HasSubstr("At f, <1>.cr:7")));
  EXPECT_THAT(check("markdown").out, HasSubstr("1. `f, <1>.cr` now depends on `log.cr`"));
  EXPECT_THAT(check("github").out, testing::StartsWith("::error file=f%2C <1>.cr,line=7,title="));
  EXPECT_THAT(check("junit").out,
              AllOf(HasSubstr("failures=\"1\""), HasSubstr("&#60;1&#62;"), Not(HasSubstr("<1>"))));
  const nlohmann::json cause = check("json").json()["causes"].at(0);
  EXPECT_EQ(cause["from"], "f, <1>.cr");
  EXPECT_EQ(cause["to"], "log.cr");
  EXPECT_EQ(cause["added"], 6);
  EXPECT_EQ(check("sarif").json()["runs"][0]["results"][0]["locations"][0]["physicalLocation"]
                                 ["artifactLocation"]["uri"],
            "f%2C%20%3C1%3E.cr");
}

TEST_F(CheckCommand, AnnotationsStartAtTheTopOfTheRepository) {
  EXPECT_THAT(run("mkdir app; ripple check new.dot --base old.dot --root app --format github").out,
              HasSubstr("file=app/f"));
}

TEST_F(CheckCommand, NamesALostShield) {
  write("ripple.toml", "mode = 'signature'\n[check]\nfile_growth_min = 2");
  write_graph("new.dot", base + "e [leaks=yield]");
  const nlohmann::json cause =
      run("ripple check new.dot --base old.dot --format json").json()["causes"].at(0);
  EXPECT_EQ(cause["symbol"], "e");
  EXPECT_EQ(cause["added"], 4);
}

TEST_F(CheckCommand, ABaselineAllowsForNewFilesAndCanBeTightened) {
  for (const std::string baseline : {"saved.txt", "saved.json"}) {
    const auto check = [&](const std::string& more) {
      return run(fmt::format("ripple check --baseline {} {}", baseline, more));
    };
    ASSERT_THAT(check("old.dot --update"), Succeeds());
    EXPECT_THAT(check("old.dot"), Succeeds());
    EXPECT_EQ(check("new.dot").status, 1);
    write_graph("more.dot", base + R"({n1 n2 n3 n4 n5 n6 "/x/1" "/x/2" "/x/3" "/x/4" "/x/5"} -> a)");
    EXPECT_THAT(check("more.dot"), Succeeds());
    write_graph("more.dot", base + "{n1 n2 n3 n4 n5 n6} -> a; f -> log");
    EXPECT_EQ(check("more.dot").status, 1);
    ASSERT_THAT(check("new.dot --update"), Succeeds());
    EXPECT_THAT(check("old.dot"),
                Prints(HasSubstr("1 entry can be tightened with --update: log.cr (7 to 1)")));
  }
}

TEST_F(CheckCommand, FilesOutsideTheProjectNeitherHideNorFakeGrowth) {
  std::string headers;
  for (int index = 0; index < 30; ++index) headers += "a -> \"/usr/" + std::to_string(index) + "\";";
  write_graph("more.dot", base + headers + "f -> log");
  EXPECT_EQ(run("ripple report old.dot > saved; ripple check more.dot --baseline saved").status, 1);
  write("ripple.toml", "[check]\nfile_growth_min = 1");
  write_graph("more.dot", base + headers);
  write_graph("fewer.dot", base + "{n1 n2 n3} -> a");
  EXPECT_THAT(run("ripple report more.dot > saved; ripple check fewer.dot --baseline saved"), Succeeds());
}

TEST_F(CheckCommand, ABaselineNeverPassesANewCycle) {
  write("ripple.toml", "[check]\nno_new_cycles = true");
  write_graph("old.dot", "x -> a; y -> b; p -> q -> p");
  write_graph("new.dot", "x -> a; y -> b; p -> q -> p; a -> b -> a");
  write_graph("grown.dot", "x -> a; y -> b; p -> q -> p; x -> p");
  EXPECT_THAT(run("ripple check old.dot --baseline saved --update"), Succeeds());
  EXPECT_THAT(run("ripple check new.dot --baseline saved"), Refuses("does not record cycles"));
  EXPECT_THAT(run("ripple check old.dot --baseline saved.json --update && ripple check grown.dot --baseline "
                  "saved.json"),
              Succeeds());
  EXPECT_THAT(run("ripple check new.dot --baseline saved.json").out, HasSubstr("2 files form a new cycle"));
}

TEST_F(CheckCommand, ABaselineKeepsEveryCycleOfAFile) {
  write("ripple.toml", "mode = 'function'\n[check]\nno_new_cycles = true");
  const std::string rings =
      "a1 [file=a] a2 [file=a] b [file=b] c [file=c] d [file=d] e [file=e] a1 -> b -> c -> a1; a2 -> d -> "
      "a2;";
  write_graph("old.dot", rings);
  write_graph("new.dot", rings + "b2 [file=b] d2 [file=d] b2 -> d2 -> b2");
  EXPECT_THAT(run("ripple check old.dot --baseline saved.json --update"), Succeeds());
  EXPECT_THAT(run("ripple check new.dot --baseline saved.json").out, HasSubstr("2 files form a new cycle"));
}

TEST_F(CheckCommand, NoGraphIsOverwrittenByAResult) {
  EXPECT_THAT(run("ripple check new.dot --baseline old.dot --update"), Refuses("use --base"));
  EXPECT_THAT(run("ripple report old.dot -o ./old.dot"), Refuses("another name"));
  EXPECT_THAT(run("ripple report old.dot -o page.html; head -c 9 page.html"), Prints("<!DOCTYPE"));
}

TEST_F(CheckCommand, ABaselineWithFewRowsStillCountsEveryFile) {
  write("saved.txt", "log.cr: 1\r\n\r\nTotal files: 7\r\n");
  EXPECT_EQ(run("ripple check new.dot --baseline saved.txt").status, 1);
}

TEST_F(CheckCommand, ABaselineFromAnotherModeIsRefused) {
  for (const std::string format : {"json", "text"}) {
    EXPECT_THAT(run("ripple report new.dot --format " + format +
                    " > saved; ripple check new.dot --baseline saved --mode signature"),
                Refuses("file"));
  }
  EXPECT_THAT(
      run("ripple report new.dot --exclude a.cr -o saved.json; ripple check new.dot --baseline saved.json"),
      Refuses("--exclude 'a.cr'"));
}

TEST_F(CheckCommand, ATextBaselineServesOtherSettingsOnlyOnceItIsConverted) {
  for (const std::string flags : {" --mode function", " --count project", " --exclude a.cr", " --all"}) {
    run("ripple report old.dot > saved.txt" + flags);
    const Outcome refused = run("ripple check old.dot --baseline saved.txt" + flags);
    ASSERT_THAT(refused, Refuses("ripple convert saved.txt"));
    ASSERT_THAT(run(refused.err.substr(refused.err.find("ripple convert"))), Succeeds());
    EXPECT_THAT(run("ripple check old.dot --baseline baseline.json" + flags), Succeeds());
    EXPECT_EQ(run("ripple check new.dot --baseline baseline.json" + flags).status, 1);
    EXPECT_THAT(run("ripple check old.dot --baseline baseline.json"), Refuses("it was made with"));
  }
}

TEST_F(CheckCommand, ATextBaselineIsNeverJudgedByItsCounts) {
  write_graph("flat.dot", "{a b c d e f} -> h");
  write_graph("chain.dot", "a -> b -> c -> d -> e -> f -> h");
  EXPECT_THAT(run("ripple report chain.dot > saved; ripple check flat.dot --baseline saved"), Succeeds());
}

TEST_F(CheckCommand, AFlagOverridesEachKeyOfTheSettings) {
  write_graph("ring.dot", R"(a -> b -> a; a -> "/usr/x")");
  for (const auto& [setting, flag] :
       std::map<std::string, std::string>{{"max_mean = 1", "--max-mean 2"},
                                          {"max_cycle = 1", "--max-cycle 2"},
                                          {"max_count = { a = 1 }", "--max-count b=2"},
                                          {"no_new_cycles = true\nmax_mean = 9", "--allow-new-cycles"}}) {
    write("ripple.toml", "[check]\n" + setting);
    EXPECT_EQ(run("ripple check ring.dot").status, 1) << setting;
    EXPECT_THAT(run("ripple check ring.dot " + flag), Succeeds()) << flag;
  }
  write("ripple.toml",
        "all = true\nexclude = ['a']\ndialect = 'clang'\ninvalidate_all = "
        "['*.env']\n[check]\nfile_growth_min = 99");
  const std::string undone = " --no-all --exclude '' --dialect auto";
  EXPECT_THAT(run("ripple report ring.dot" + undone), Prints("a: 2\nb: 2\n\nTotal files: 3\n"));
  EXPECT_THAT(run("touch a b x.env; ripple affected ring.dot x.env --invalidate-all ''" + undone),
              Prints(""));
  EXPECT_EQ(run("ripple check new.dot --base old.dot --file-growth-min 5" + undone).status, 1);
}

TEST_F(CheckCommand, BudgetsNeedNoBase) {
  write_graph("ring.dot", "a -> b -> c -> a; d -> a");
  for (const auto& [budget, message] : std::map<std::string, std::string>{
           {"max_count = { '[ab]' = 3, d = 1 }", "2 files over the budget of 3"},
           {"max_mean = 3.2", "The mean count is 3.25"},
           {"max_cycle = 2", "A cycle of 3 files"},
           {"no_new_cycles = true", "3 files form a new cycle"}}) {
    write("ripple.toml", "[check]\n" + budget);
    const Outcome outcome = run("ripple check ring.dot");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr(message));
  }
  EXPECT_THAT(run("ripple check ring.dot --base ring.dot"), Succeeds());
  write("ripple.toml", "[check]\nmax_mean = 3.25\nmax_cycle = 3\nmax_count = { '*' = 4 }");
  EXPECT_THAT(run("ripple check ring.dot"), Succeeds());
}

TEST_F(CheckCommand, ACheckThatCannotRunExitsWithTwo) {
  EXPECT_THAT(run("ripple check new.dot"), Refuses("nothing to check"));
  EXPECT_THAT(run("echo 'a.cr: x' > saved; ripple check new.dot --baseline saved"), Refuses("saved:1:"));
  EXPECT_THAT(run("echo 'a.cr: 1' > saved; ripple check new.dot --baseline saved"), Refuses("Total files"));
  EXPECT_THAT(run("echo '{\"a\": 1}' > saved; ripple check new.dot --baseline saved"),
              Refuses("not a report"));
  EXPECT_THAT(run("echo 'digraph { z }' | ripple check new.dot --base -"),
              Refuses("no project file in common"));
  write("ripple.toml", "[check]\nmax_meen = 1");
  EXPECT_THAT(run("ripple check new.dot"), Refuses("ripple.toml:2: unknown key `max_meen`"));
  write("ripple.toml", "[check.max_count]\n'srcs/**' = 1");
  EXPECT_THAT(run("ripple check new.dot"), Refuses("matches no file"));
}

class CiGuide : public CheckCommand {
 protected:
  static std::string yaml_block(std::size_t number) {
    const std::string page = read_text(source_dir + "/docs/ci.md");
    return std::string(split(split(page, "```yaml\n").at(number), "```").front());
  }

  // The block scalars, which are the shell steps.
  static std::string shell_steps(const std::string& yaml) {
    std::string script = "set -e\n";
    std::size_t indent = 0;
    for (const std::string_view line : split(yaml, "\n")) {
      const std::size_t depth = line.find_first_not_of(' ');
      if (indent != 0 && depth > indent) script.append(line).append("\n");
      if (depth <= indent) indent = 0;
      if (line.ends_with(" |")) indent = depth;
    }
    return script;
  }

  // A pull request that adds the harmful edge, and a stand-in for Ripple's repository that runs this build.
  [[nodiscard]] Outcome run_steps(std::size_t block, const std::string& setup = "") const {
    run("cp old.dot graph.txt; touch a.cr b.cr c.cr d.cr e.cr 'f, <1>.cr' log.cr");
    commit();
    run("git checkout -q -b topic; cp new.dot graph.txt; echo >> b.cr");
    commit();
    write("../ripple/scripts/ripple", "#!/bin/sh\nexec '" RIPPLE_BINARY_DIR "/ripple' \"$@\"\n");
    return run(
        "(cd ../ripple; chmod +x scripts/ripple; git init -q; git add .; git commit -qm stand-in)\n"
        "git clone -q . ../clone; cd ../clone; mkdir ../tmp\n"
        "export RIPPLE_REPOSITORY=file://$PWD/../ripple GRAPH=made.dot MAKE_GRAPH='cp graph.txt made.dot' "
        "TMPDIR=$PWD/../tmp "
        "RUNNER_TEMP=$PWD/../tmp\n"
        "export GITHUB_BASE_REF=main GITHUB_STEP_SUMMARY=../summary.md CI_MERGE_REQUEST_DIFF_BASE_SHA=$(git "
        "rev-parse origin/main)\n" +
        setup + shell_steps(yaml_block(block)));
  }
};

TEST_F(CiGuide, TheGitHubStepsFindTheRegression) {
  const Outcome outcome = run_steps(1);
  EXPECT_EQ(outcome.status, 1) << outcome;
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("a.cr\nb.cr\n"), HasSubstr("::error file=f")));
  EXPECT_THAT(read("../summary.md"), HasSubstr("now depends on `log.cr`"));
}

TEST_F(CiGuide, TheGitLabStepsFindTheRegression) {
  const Outcome outcome = run_steps(2);
  EXPECT_EQ(outcome.status, 1) << outcome;
  EXPECT_THAT(read("../clone/ripple.xml"), HasSubstr("now depends on log.cr"));
}

TEST_F(CiGuide, AMergedResultIsNotBlamedForGrowthOnItsTarget) {
  const Outcome outcome =
      run_steps(2,
                "export CI_MERGE_REQUEST_TARGET_BRANCH_SHA=$(git rev-parse HEAD)\n"
                "git checkout -q -b request origin/main; echo >> a.cr; git commit -qam harmless\n"
                "git checkout -q topic; git merge -q --no-edit request\n");
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("a.cr\n"));
}

TEST_F(CiGuide, TheWorkflowPassesActionlint) {
  if (!has_program("actionlint")) GTEST_SKIP() << "needs actionlint";
  write(".github/workflows/ripple.yml", yaml_block(1));
  EXPECT_THAT(run("actionlint"), Prints(""));
}

}  // namespace
}  // namespace ripple
