// Each case is a wrong answer that tools of this kind have given.
#include "tests/support/git_sandbox.hpp"

namespace ripple {
namespace {

class Since : public WithGit {
 protected:
  Since() {
    write_graph("../graph.dot",
                R"("spec/a_spec.cr" -> "src/a.cr" -> "src/b.cr"; "src/other.cr" -> "src/[é] x.cr")");
    for (const char* name : {"spec/a_spec.cr", "src/a.cr", "src/b.cr", "src/other.cr", "src/[é] x.cr"})
      write(project + name, name);
    write("README.md", "");
    commit();
    run("git checkout -q -b topic");
  }

  [[nodiscard]] Outcome affected(const std::string& change, const std::string& flags = "") const {
    return run("set -e; cd " + project + "\n" + change + "\nripple affected " + graph + " --since main " +
               flags);
  }

  const std::string project = "apps/shop/";
  const std::string graph = home / "graph.dot";
  const std::string from_b = "spec/a_spec.cr\nsrc/a.cr\nsrc/b.cr\n";
  const std::string everything = "spec/a_spec.cr\nsrc/[é] x.cr\nsrc/a.cr\nsrc/b.cr\nsrc/other.cr\n";
};

TEST_F(Since, SeesCommittedStagedUnstagedAndUntrackedFiles) {
  EXPECT_THAT(affected("touch src/b.cr"), Prints(""));
  EXPECT_THAT(affected("echo >> src/b.cr"), Prints(from_b));
  EXPECT_THAT(affected("git add -A; git show main:./src/b.cr > src/b.cr"), Prints(from_b));
  EXPECT_THAT(affected("git commit -qm staged; git checkout -q ."), Prints(from_b));
  write_graph("../graph.dot", R"("src/a.cr" -> "src/new.cr")");
  EXPECT_THAT(affected("touch src/new.cr"), Prints("src/a.cr\nsrc/b.cr\nsrc/new.cr\n"));
}

TEST_F(Since, ComparesWithTheMergeBase) {
  EXPECT_THAT(affected("git checkout -q main; echo >> src/other.cr; git commit -qam on; git checkout -q "
                       "topic; echo >> src/b.cr"),
              Prints(from_b));
}

TEST_F(Since, RejectsAnUnknownRevision) {
  EXPECT_THAT(affected("", "--since mian"), Refuses("does not know the revision mian"));
  EXPECT_THAT(affected("", "--since=--output=x"), Refuses("does not know the revision"));
  EXPECT_THAT(run("mkdir ../plain; cd ../plain; ripple affected " + graph + " --since main"),
              Refuses("needs a git repository"));
}

TEST_F(Since, AShallowCloneGetsTheRemedy) {
  commit();
  EXPECT_THAT(run("git clone -q --depth 1 --no-single-branch file://$PWD ../shallow; cd ../shallow/" +
                  project + "; ripple affected " + graph + " --since origin/main"),
              Refuses("git fetch --unshallow"));
}

TEST_F(Since, ADeletedFileIsFollowedInTheGraphThatHasIt) {
  EXPECT_THAT(affected("git rm -q src/b.cr"), Prints(from_b));
  run("cp ../graph.dot ../base.dot");
  write_graph("../graph.dot", R"("spec/a_spec.cr" -> "src/a.cr"; "src/other.cr" -> "src/[é] x.cr")");
  EXPECT_THAT(affected("", "--base ../../../base.dot"), Prints("spec/a_spec.cr\nsrc/a.cr\n"));
  const Outcome blind = affected("");
  EXPECT_THAT(blind, Prints("spec/a_spec.cr\nsrc/[é] x.cr\nsrc/a.cr\nsrc/other.cr\n"));
  EXPECT_THAT(blind.err, HasSubstr("--base"));
}

TEST_F(Since, AMoveChangesBothPaths) {
  write_graph("../graph.dot", R"("src/a.cr" -> "src/b.cr"; "src/other.cr" -> "src/c.cr"; "spec/a_spec.cr")");
  EXPECT_THAT(affected("git mv src/b.cr src/c.cr; git commit -qm move"),
              Prints("src/a.cr\nsrc/b.cr\nsrc/c.cr\nsrc/other.cr\n"));
}

TEST_F(Since, GivesTheSameAnswerFromAnyFolder) {
  EXPECT_THAT(affected("echo >> src/b.cr; touch ripple.toml; git config diff.relative true; cd spec"),
              Prints(from_b));
  EXPECT_THAT(affected("cd /", "--root " + folder + "/" + project), Prints(from_b));
  EXPECT_THAT(affected("rm ripple.toml; cd ../.."), Refuses("--root"));
}

TEST_F(Since, APathIsNeverAPattern) {
  EXPECT_THAT(affected("echo >> 'src/[é] x.cr'"), Prints("src/[é] x.cr\nsrc/other.cr\n"));
}

TEST_F(Since, ALinkAndItsTargetAreBothTheFile) {
  run("git checkout -q main; mkdir common; cd " + project +
      "; git mv src/b.cr ../../common; ln -s ../../../common/b.cr src/b.cr");
  commit();
  EXPECT_THAT(affected("echo >> ../../common/b.cr"), Prints(from_b));
  EXPECT_THAT(affected("rm ../../common/b.cr"), Prints(from_b));
}

TEST_F(Since, AChangedSubmoduleChangesAllItsFiles) {
  write_graph("../graph.dot", R"("src/a.cr" -> "vendor/x/x.cr"; "src/b.cr")");
  run("git init -q ../x; cd ../x; touch x.cr; git add .; git commit -qm x; cd ../work; git checkout -q main; "
      "git submodule -q add ../x " +
      project + "vendor/x");
  commit();
  EXPECT_THAT(affected("echo >> vendor/x/x.cr"), Prints("src/a.cr\n"));
}

TEST_F(Since, FilesOutsideTheGraphAreNamedAndTheRestIsAnswered) {
  const Outcome outcome = affected("echo >> src/b.cr; git rm -q ../../README.md; touch src/Other.cr");
  EXPECT_THAT(outcome, Prints("spec/a_spec.cr\nsrc/Other.cr\nsrc/a.cr\nsrc/b.cr\n"));
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("../../README.md changed"), HasSubstr("src/other.cr differs only in case")));
  EXPECT_EQ(affected("", "--format json").json()["not_in_graph"],
            (nlohmann::json{"../../README.md", "src/Other.cr"}));
  EXPECT_THAT(run("cd " + project + "; touch notes.md; ripple affected " + graph + " notes.md src/b.cr"),
              Prints(from_b));
}

TEST_F(Since, BuildAndLockFilesAffectEverything) {
  EXPECT_THAT(affected("mkdir ../neighbour; touch ../neighbour/shard.lock"), Prints(""));
  EXPECT_THAT(affected("touch ../../shard.lock"), Prints(everything));
  EXPECT_THAT(affected("mv ../../shard.lock ."), Prints(everything));
  EXPECT_THAT(affected("echo \"invalidate_all = ['*.env']\" > ripple.toml"), Prints(""));
  EXPECT_THAT(affected("touch test.env"), Prints(everything));
}

TEST_F(Since, AGeneratorsInputAffectsEverythingUnlessTheGraphHasIt) {
  EXPECT_THAT(affected("touch api.proto"), Prints(everything));
  EXPECT_THAT(affected(R"(echo 'digraph { "src/other.cr" -> "api.proto" }' >> )" + graph),
              Prints("api.proto\nsrc/other.cr\n"));
}

TEST_F(Since, OnlyNarrowsTheListingAndNotTheSearch) {
  EXPECT_THAT(affected("echo >> src/b.cr", "--only 'spec/**'"), Prints("spec/a_spec.cr\n"));
  EXPECT_THAT(affected("", "--only 'test/**'"), Refuses("matches no file"));
  EXPECT_THAT(affected("", "src/other.cr"), Prints(from_b + "src/other.cr\n"));
}

TEST_F(Since, SharedBuildFilesCountFromAnyFolder) {
  EXPECT_THAT(affected("mkdir ../../config; touch ../../config/tsconfig.base.json"), Prints(everything));
}

TEST_F(Since, APipedNameThatGitOnceHadIsADeletion) {
  write(project + "notes.md", "");
  commit();
  EXPECT_THAT(
      run("cd " + project +
          "; rm notes.md; echo >> src/b.cr; git diff --name-only --relative | ripple affected " + graph),
      Prints(from_b));
}

TEST_F(Since, TheVariablesOfAHookChangeNothing) {
  for (const std::string variables : {"GIT_DIR=$PWD/../../.git", "GIT_DIR=.git GIT_INDEX_FILE=.git/index",
                                      "GIT_WORK_TREE=. GIT_GLOB_PATHSPECS=1"})
    EXPECT_THAT(affected("echo >> src/b.cr; export " + variables), Prints(from_b)) << variables;
  EXPECT_THAT(affected("mv ../../.git ../../../apart; export GIT_DIR=../../../apart GIT_WORK_TREE=../.."),
              Prints(from_b));
}

TEST_F(Since, GitsSettingsChangeNothing) {
  const std::string history = "cd " + project + "; ripple report " + graph + " --history";
  const std::string usual = run(history).out;
  EXPECT_THAT(usual, HasSubstr("src/b.cr: 3 = 1 change x 3"));
  run("git config log.showRoot false; git config i18n.logOutputEncoding UTF-16; git config color.ui always;"
      "git config diff.orderFile nowhere; git config diff.relative true");
  EXPECT_THAT(run(history), Prints(usual));
  EXPECT_THAT(affected("git update-index --assume-unchanged src/*; echo >> src/b.cr"), Prints(from_b));
}

TEST_F(Since, NamesArePipedInAsGitPrintsThem) {
  write_graph("../graph.dot", "\"src/other.cr\" -> \"src/[é] x.cr\"; \"src/a.cr\" -> \"src/a\\\"\tb.cr\"");
  write(project + "src/a\"\tb.cr", "");
  commit();
  EXPECT_THAT(run("cd " + project +
                  "; for f in src/*x.cr src/a?*b.cr; do echo >> \"$f\"; done; git diff --name-only | ripple "
                  "affected " +
                  graph),
              Prints("src/[é] x.cr\nsrc/a\"\\x09b.cr\nsrc/a.cr\nsrc/other.cr\n"));
}

TEST_F(Since, AFolderAboveTheRootHoldsAllItsFiles) {
  EXPECT_THAT(run("ripple affected " + graph + " apps --root " + project), Prints(everything));
}

}  // namespace
}  // namespace ripple
