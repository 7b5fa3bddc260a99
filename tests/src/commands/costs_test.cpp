#include <fmt/format.h>

#include "tests/support/crystal_sandbox.hpp"
#include "tests/support/git_sandbox.hpp"

namespace ripple {
namespace {

class Costs : public WithGit {
 protected:
  Costs() {
    write_graph("dependencies.dot",
                R"({"a.cpp" "b.cpp" "c.cpp"} -> "hub.h" -> "deep.h"; "d.cpp" -> "other.h")");
    write(
        "profile.json",
        R"({"a.cpp": {"seconds": 1.25}, "./b.cpp": {"seconds": 4}, "d.cpp": {"seconds": 0.5}, "gone.cpp": {"seconds": 9}})");
  }
};

TEST_F(Costs, AnotherToolsGraphOfSeparateCompilationsMayLackSymbolsOrHaveShields) {
  write_graph("g.dot", R"(separate_compilation=true; "h.h" [role=input]; "a.c" -> "h.h")");
  EXPECT_THAT(run("ripple summary g.dot"), Succeeds());
  write_graph("g.dot", R"(separate_compilation=true; f [file="h.h", role=input, returns=int];
      a [file="a.c", returns=int]; b [file="b.c"]; c [file="c.c"]; {b c} -> a -> f)");
  EXPECT_EQ(run("ripple explain g.dot h.h --format json").json()["declarations"][0]["draws"], 1);
  EXPECT_THAT(run("ripple affected g.dot h.h"), Prints("a.c\nb.c\nc.c\nh.h\n"));
}

TEST_F(Costs, AProfileTurnsCountsIntoSecondsAndSaysWhatIsEstimated) {
  EXPECT_THAT(run("ripple report --profile profile.json").out,
              AllOf(HasSubstr("other.h: 0.50 s\n"), HasSubstr("c.cpp: 1.25 s (estimated)\n"),
                    HasSubstr("hub.h: 6.50 s (1.25 s estimated)\n")));
  EXPECT_EQ(
      run("ripple report --profile profile.json --format json --top 1").json()["files"][0],
      nlohmann::json::parse(
          R"({"file": "hub.h", "count": 4, "project": true, "seconds": 6.5, "estimated_seconds": 1.25, "measured": false})"));
  EXPECT_EQ(
      run("ripple affected dependencies.dot deep.h --profile profile.json --format json").json()["seconds"],
      6.5);
  EXPECT_EQ(run("ripple summary --profile profile.json --format json").json()["modes"][0]["max"], 6.5);
  EXPECT_EQ(run("ripple advise --profile profile.json --format json").json()["steps"][0]["from"], "b.cpp");
}

TEST_F(Costs, CheckWorksInSeconds) {
  write_graph("new.dot",
              R"({"a.cpp" "b.cpp" "c.cpp"} -> "hub.h" -> "deep.h"; {"b.cpp" "d.cpp"} -> "other.h")");
  EXPECT_THAT(run("ripple check new.dot --base dependencies.dot"), Succeeds());
  EXPECT_EQ(run("ripple check new.dot --base dependencies.dot --profile profile.json --format json")
                .json()["causes"][0]["added"],
            4.0);
  EXPECT_THAT(run("ripple check --baseline saved --update --profile profile.json"), Succeeds());
  EXPECT_EQ(run("ripple check new.dot --baseline saved --profile profile.json").status, 1);
  EXPECT_THAT(run("ripple report > saved; ripple check --baseline saved --profile profile.json"),
              Refuses("in seconds"));
}

TEST_F(Costs, ABadProfileNamesItsEntry) {
  for (const std::string entry : {"1.5", "{}", R"({"seconds": "1"})", R"({"seconds": -1})",
                                  R"({"seconds": 1e999})", R"({"seconds": NaN})", "null"}) {
    write("bad.json", "{\"a.cpp\": {\"seconds\": 1},\n\"b.cpp\": " + entry + "}");
    EXPECT_THAT(run("ripple report --profile bad.json"), Refuses("entry \"b.cpp\"")) << entry;
  }
  write("bad.json", R"({"x.cpp": {"seconds": 1}})");
  EXPECT_THAT(run("ripple report --profile bad.json"), Refuses("matches no file"));
}

TEST_F(Costs, AProfileCanFlipTheVerdict) {
  const auto worth_fixing = [&](const std::string& flags) {
    return run("ripple explain dependencies.dot deep.h --format json " + flags).json()["worth_fixing"];
  };
  EXPECT_EQ(worth_fixing(""), false);
  EXPECT_EQ(worth_fixing("--threshold 4"), true);
  EXPECT_EQ(worth_fixing("--profile profile.json"), true);
  EXPECT_THAT(run("ripple explain dependencies.dot deep.h --profile profile.json"),
              Prints(AllOf(HasSubstr("1 edit would save 6.50 s"),
                           HasSubstr("hub.h  if it did not depend on deep.h"))));
}

TEST_F(Costs, HistoryWeightsFilesByTheirChangesThroughMoves) {
  for (const char* change :
       {"echo 1 > old.h; touch deep.h", "echo 2 >> old.h", "git mv old.h other.h", "echo 3 >> other.h"}) {
    run(change);
    commit();
  }
  EXPECT_THAT(run("ripple report --history dependencies.dot --top 2").out,
              testing::StartsWith("deep.h: 5 = 1 change x 5\nother.h: 8 = 4 changes x 2\n"));
  EXPECT_THAT(run("ripple report --history 1 --top 1").out,
              testing::StartsWith("other.h: 2 = 1 change x 2\n"));
  EXPECT_THAT(run("git clone -q --depth 1 file://$PWD ../shallow; cd ../shallow; ripple report --history"),
              Refuses("--unshallow"));
}

TEST_F(Costs, HistoryAndProfilesFindFilesByAnySpelling) {
  write("real/shared.h", "");
  write("outside.h", "");
  write_graph("app/dependencies.dot", R"("main.c" -> "link.h"; "main.c" -> ")" + folder + "/outside.h\"");
  run("ln -s ../real/shared.h app/link.h; ln -s app alias");
  commit();
  run("echo 1 | tee real/shared.h outside.h");
  commit();
  EXPECT_THAT(run("cd app; ripple report --all --history 1").out,
              AllOf(HasSubstr("link.h: 2 = 1 change"), HasSubstr("outside.h: 2 = 1 change")));
  write("app/profile.json", R"({"../alias/main.c": {"seconds": 3}})");
  EXPECT_THAT(run("cd app; ripple report --profile profile.json").out, HasSubstr("main.c: 3.00 s\n"));
}

TEST_F(Costs, AssumptionsGiveTheCountsOfTheEditedGraph) {
  EXPECT_THAT(
      run("ripple report --assume-cut hub.h deep.h dependencies.dot --assume-cut a.cpp hub.h --top 1"),
      Prints(testing::StartsWith("hub.h: 3\n")));
  EXPECT_THAT(run("ripple summary --assume-cut deep.h hub.h"), Refuses("does not depend on"));
  const std::string sample = "ripple report --mode signature " + source_dir + "/samples/";
  EXPECT_EQ(run(sample + "inferred/dependencies.dot --assume-declared Bar.bar").out,
            run(sample + "declared/dependencies.dot").out);
  EXPECT_THAT(run(sample + "inferred/dependencies.dot --assume-declared Bar.baz"),
              Refuses("not in the graph"));
}

TEST_F(Costs, ANinjaLogCountsEachCommandOnceAndTheLastRunWins) {
  write(
      "log",
      "# ninja log v7\n0\t900\t1\tCMakeFiles/x.dir/src/a.cpp.o\taa\n5\t55\t1\tv.h\tbb\n5\t55\t1\t/b/v.h\tbb\n"
      "0\t250\t2\tCMakeFiles/x.dir/src/a.cpp.o\taa\n0\t500\t2\tsub/CMakeFiles/y.dir/__/src/"
      "a.cpp.o\tcc\n0\t7");
  EXPECT_EQ(run("ripple profile log log").json(),
            nlohmann::json::parse(R"({"src/a.cpp": {"seconds": 0.75}, "v.h": {"seconds": 0.05}})"));
}

TEST_F(Costs, TracesAreNotCountedTwice) {
  write("clang.json",
        R"({"traceEvents": [{"ph": "X", "name": "Source", "dur": 900, "args": {"detail": "a.h"}},
    {"ph": "X", "name": "OptModule", "dur": 5, "args": {"detail": "a.cpp"}}, {"ph": "X", "name": "ExecuteCompiler", "dur": 2000},
    {"ph": "X", "name": "Total ExecuteCompiler", "dur": 2000}]})");
  const auto event = [&](const char* phase, const char* name, int thread, int time, const char* file) {
    return nlohmann::json{{"ph", phase}, {"name", name}, {"tid", thread},
                          {"ts", time},  {"dur", 99},    {"args", {{"path", folder + '/' + file}}}};
  };
  write("tsc.json",
        nlohmann::json{event("B", "emit", 1, 0, "a.ts"), event("B", "bindSourceFile", 2, 0, "b.ts"),
                       event("B", "checkSourceFile", 1, 1000, "a.ts"),
                       event("X", "checkExpression", 1, 1500, "a.ts"),
                       event("E", "checkSourceFile", 1, 3000, "a.ts"), event("E", "emit", 1, 4000, "a.ts"),
                       event("E", "bindSourceFile", 2, 5000, "b.ts")}
            .dump());
  ASSERT_THAT(run("ripple profile clang.json tsc.json -o out.json"), Prints(""));
  EXPECT_EQ(nlohmann::json::parse(read("out.json")),
            nlohmann::json::parse(
                R"({"a.cpp": {"seconds": 0.002}, "a.ts": {"seconds": 0.004}, "b.ts": {"seconds": 0.005}})"));
  EXPECT_THAT(run("ripple profile profile.json"), Refuses("no compile times"));
}

TEST_F(Costs, RealLogsAndTracesAreKeyedBySource) {
  if (!has_program("clang++") || !has_program("ninja")) GTEST_SKIP() << "needs clang and ninja";
  write("CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.22)\nproject(P CXX)\nadd_library(p OBJECT src/a.cpp)\n");
  write("src/a.cpp", "#include <stddef.h>\n");
  ASSERT_THAT(run("CXX=clang++ CXXFLAGS=-ftime-trace cmake -B build -G Ninja && ninja -C build"), Succeeds());
  const nlohmann::json logged = run("ripple profile build").json();
  EXPECT_TRUE(logged.contains("src/a.cpp")) << logged;
  EXPECT_GT(run("ripple profile build/CMakeFiles/p.dir").json()["src/a.cpp"]["seconds"], 0);
  EXPECT_EQ(run("ripple profile build/.ninja_log build/CMakeFiles/p.dir").json(), logged);
}

TEST_F(WithCrystal, AdvisedTypesCompileAndSaveWhatWasPromised) {
  write("main.cr", "require \"./shop\"\np Shop.wall\n");
  write("base.cr", "def base\n  1\nend\n");
  write(
      "shop.cr",
      "require \"./base\"\nmodule Shop\n  class String; end\n  def self.wall\n    [base.to_s]\n  end\nend\n");
  const std::string advise = "ripple extract crystal main.cr && ripple advise --mode signature --format json";
  const nlohmann::json step = run(advise).json()["steps"].at(0);
  EXPECT_EQ(step["add"], ": Array(::String)");
  run(fmt::format("sed -i '{}s/$/ {}/' {}", step["line"].get<int>(), step["add"].get<std::string>(),
                  step["file"].get<std::string>()));
  EXPECT_EQ(run(advise).json()["total_before"], step["total_after"]);
}

}  // namespace
}  // namespace ripple
