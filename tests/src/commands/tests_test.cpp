// Where there is a build, the oracle is its test runner: no test that fails may be left out.
#include <fmt/format.h>

#include "tests/support/clang_sandbox.hpp"
#include "tests/support/crystal_sandbox.hpp"
#include "tests/support/git_sandbox.hpp"

namespace ripple {
namespace {

class Suite : public WithClang {
 protected:
  Suite() {
    write("lib.h", R"(struct Shape { virtual int sides() const; virtual ~Shape() = default; };
      Shape* make(); int (*chosen())(); int direct(); int unused(); extern int enrolled; extern const int table[];)");
    write("lib.cpp", R"(#include "lib.h"
      int Shape::sides() const { return /*virtual*/0; }
      Shape* make() { return new Shape; }
      static int pointed() { return /*pointer*/0; }
      int (*chosen())() { return pointed; }
      template <class T> T twice(T x) { return x + /*template*/0; }
      int direct() { return twice(/*direct*/0); }
      int unused() { return /*unused*/0; }
      const int table[] = {/*table*/0};)");
    write("start.cpp",
          "int enrolled; static int enrol() { return enrolled = /*start*/0; } static int done = enrol();");
    write("plugin.c", "int by_name(void) { return /*plugin*/0; }");
    write("tool.c", "int main(void) { return /*tool*/0; }");
    for (const auto& [name, value] :
         {std::pair{"virtual", "make()->sides()"},
          {"pointer", "chosen()()"},
          {"direct", "direct()"},
          {"table", "table[0]"},
          {"start", "enrolled"},
          {"plugin", R"(((int (*)())dlsym(dlopen("./libplugin.so", RTLD_NOW), "by_name"))())"},
          {"tool", R"(system("./helper") != 0)"}})
      write(fmt::format("{}_test.cpp", name),
            fmt::format(
                "#include <dlfcn.h>\n#include <stdlib.h>\n#include \"lib.h\"\nint main() {{ return {}; }}",
                value));
  }

  [[nodiscard]] Outcome build(const std::string& more = "") const {
    return build_with_cmake(R"(add_library(lib SHARED lib.cpp)
      add_library(start start.cpp)
      add_library(plugin MODULE plugin.c)
      add_executable(helper tool.c)
      foreach(name virtual pointer direct table start plugin tool)
        add_executable(${name}_test ${name}_test.cpp)
        add_test("${name}+" ${name}_test)
      endforeach()
      foreach(name virtual pointer direct table)
        target_link_libraries(${name}_test lib)
      endforeach()
      target_link_libraries(start_test start)
      )" + more);
  }
};

TEST_F(Suite, EveryFailingTestIsChosenAndSymbolsChooseNoOther) {
  ASSERT_THAT(build(), Succeeds());
  ASSERT_THAT(run("ripple extract cpp build -o old.dot"), Succeeds());
  for (const std::string place :
       {"virtual", "pointer", "template", "direct", "unused", "table", "start", "plugin", "tool"}) {
    const std::string edit = fmt::format(
        "file=$(grep -l '{0}[*]/' *.c*); sleep 0.01; sed -i 's,{0}[*]/[01],{0}*/'$1',' $file; cmake --build "
        "build >/dev/null;",
        place);
    const Names failing =
        run("set 1;" + edit + "ctest --test-dir build | sed -n 's/.* - \\(.*\\) (Failed)/\\1/p'").lines();
    EXPECT_EQ(failing.empty(), place == "unused");
    Names chosen = run("ripple extract cpp build && ripple tests --base old.dot").lines();
    if (place != "plugin") chosen.erase("plugin+");  // It could look up any exported function.
    EXPECT_EQ(chosen, failing) << place;
    for (const std::string graph : {"build", "dependencies.dot"})
      EXPECT_THAT(run(fmt::format("ripple tests {} $(grep -l '{}[*]/' *.c*)", graph, place)).lines(),
                  testing::IsSupersetOf(failing))
          << place << ' ' << graph;
    ASSERT_THAT(run("set 0;" + edit), Succeeds());
  }
}

TEST_F(Suite, WhatIsNotSeenWidensAndSaysSo) {
  write("data.txt", "");
  write("README.md", "");
  ASSERT_THAT(build("add_test(NAME script COMMAND sh -c true)"), Succeeds());
  const std::string state = run("find build -printf '%p %s %T@\\n' | sort").out;
  EXPECT_THAT(run("ripple tests build start.cpp"), Prints("script\nstart+\n"));
  EXPECT_THAT(run("ripple tests build README.md"), Prints(""));
  const Outcome widened = run("ripple tests build data.txt");
  EXPECT_EQ(widened.lines().size(), 8);
  EXPECT_THAT(widened.err, HasSubstr(R"([inputs] in ripple.toml: "READER" = ["data.txt"])"));
  EXPECT_EQ(run("ripple tests build CMakeLists.txt").lines().size(), 8);
  const auto json = run("ripple tests build start.cpp --format json").json();
  EXPECT_EQ(json["tests"][0]["reason"], "unseen");
  EXPECT_EQ(json["tests"][1]["chain"][1]["file"], "build/libstart.a");
  write("ripple.toml", "[inputs]\n\"table+\" = [\"*.txt\"]\n");
  EXPECT_THAT(run("ripple tests build data.txt"), Prints("table+\n"));
  EXPECT_EQ(run("find build -printf '%p %s %T@\\n' | sort").out, state);
  const auto ran = [&](const std::string& file) {
    return run("ctest --test-dir build -N -R \"$(ripple tests build " + file +
               " --format regex)\" | tail -1");
  };
  EXPECT_THAT(ran("start.cpp"), Prints("Total Tests: 2\n"));
  EXPECT_THAT(ran("README.md"), Prints("Total Tests: 0\n"));
}

TEST_F(Suite, TestsThatAProgramListsAreAskedForWithoutWritingToTheBuild) {
  write("g.cpp", "#include <gtest/gtest.h>\nTEST(A, B) {}\n");
  ASSERT_THAT(build_with_cmake("find_package(GTest)\nadd_executable(g g.cpp)\ntarget_link_libraries(g "
                               "GTest::gtest_main)\ninclude(GoogleTest)\n"
                               "gtest_discover_tests(g DISCOVERY_MODE PRE_TEST)"),
              Succeeds());
  const std::string state = run("find build | sort").out;
  EXPECT_THAT(run("ripple tests build g.cpp"), Prints("A.B\n"));
  EXPECT_EQ(run("find build | sort").out, state);
  EXPECT_THAT(run("sleep 0.02; echo 'TEST(A, C) {}' >> g.cpp; ripple tests build g.cpp"),
              Refuses("may have new ones"));
}

TEST_F(Suite, ManyNamesStillFitARegexAndMesonHasItsOwn) {
  ASSERT_THAT(
      build("foreach(n RANGE 3000)\nadd_test(a_rather_long_name_${n}_of_a_test start_test)\nendforeach()"),
      Succeeds());
  EXPECT_THAT(
      run("ctest --test-dir build -N -R \"$(ripple tests build start.cpp --format regex)\" | tail -1"),
      Prints("Total Tests: 3002\n"));
  if (!has_program("meson")) GTEST_SKIP() << "needs meson";
  write("meson.build",
        "project('p', 'cpp')\nl = shared_library('l', 'lib.cpp')\ntest('a b', executable('a', "
        "'direct_test.cpp', link_with: l))\n"
        "test('c:d', executable('c', 'start_test.cpp', 'start.cpp'))\n");
  ASSERT_THAT(run("meson setup out && ninja -C out"), Succeeds());
  EXPECT_THAT(run("ripple tests out lib.cpp"), Prints("a b\n"));
  EXPECT_THAT(run("ripple tests out start.cpp | xargs -r -d '\\n' meson test -C out"),
              Prints(testing::ContainsRegex("Ok: +1")));
}

class TestFiles : public WithGit {
 protected:
  TestFiles() {
    for (const char* name :
         {"src/a.ts", "src/a.test.ts", "src/b.test.ts", "src/main.ts", "src/__mocks__/fs.ts", "data/a.csv"})
      write(name, "");
    write(".gitignore", "dist\n*.dot\n");
    write("dist/a.test.js", "");
    write_graph(
        "dependencies.dot",
        R"("src/a.test.ts" -> "src/a.ts", "src/__mocks__/fs.ts"; "src/main.ts" -> "src/a.ts"; "src/b.test.ts")");
  }

  const std::string both = "src/a.test.ts\nsrc/b.test.ts\n";
};

TEST_F(TestFiles, AChangeThatReachesTheRunnersSetupChoosesThemAll) {
  write("src/setup.ts", "");
  write_graph("dependencies.dot", R"({"src/a.test.ts" "src/setup.ts"} -> "src/a.ts"; "src/b.test.ts")");
  EXPECT_THAT(run("ripple tests src/a.ts"), Prints(both));
  EXPECT_THAT(run("ripple tests src/b.test.ts"), Prints("src/b.test.ts\n"));
}

TEST_F(TestFiles, AnUnbuiltFileThatNoTestReachesChoosesNoneUntilItChanges) {
  const std::string built = R"("src/a.test.ts" -> "src/a.ts"; "src/b.test.ts";)";
  write_graph("old.dot", built);
  write_graph("dependencies.dot", built + R"(g [kind=gap, gap="not-built", reason=r]; "src/main.ts" -> g)");
  EXPECT_THAT(run("ripple tests src/a.ts"), Prints("src/a.test.ts\n"));
  EXPECT_THAT(run("ripple tests src/a.ts --base old.dot"), Prints("src/a.test.ts\n"));
  EXPECT_THAT(run("ripple tests src/main.ts"), Prints(both));
  EXPECT_THAT(run("ripple affected src/a.ts --base old.dot"),
              Prints("src/a.test.ts\nsrc/a.ts\nsrc/main.ts\n"));
  EXPECT_THAT(run("ripple affected src/a.ts --base old.dot --known-only"),
              Prints("src/a.test.ts\nsrc/a.ts\n"));
}

TEST_F(TestFiles, AFileThatNothingExplainsChoosesThemAll) {
  EXPECT_THAT(run("ripple tests src/a.ts"), Prints("src/a.test.ts\n"));
  for (const std::string file : {"data/a.csv", "src/main.ts", "src/__mocks__/fs.ts"})
    EXPECT_THAT(run("ripple tests " + file), Prints(both)) << file;
  EXPECT_THAT(run("ripple tests src/a.ts --tests 'src/main.ts'"), Prints("src/main.ts\n"));
  EXPECT_THAT(run("ripple tests src/a.ts --tests none"), Refuses("no tests were found"));
  write("src/new.test.ts", "");
  EXPECT_THAT(run("ripple tests src/a.ts"), Prints("src/a.test.ts\nsrc/new.test.ts\n"));
  EXPECT_THAT(run("ripple tests src/new.test.ts"), Prints("src/new.test.ts\n"));
}

TEST_F(TestFiles, DeclaredInputsServeBothCommandsAndARangeLeavesOutTheWorkingTree) {
  write("ripple.toml",
        "[inputs]\n\"src/a.ts\" = [\"data/*.csv\"]\n\"src/slip.ts\" = [\"*.json\"]\n\"\" = [\"*.png\"]\n");
  ASSERT_THAT(
      run("git add -A; git commit -qm one; git rm -q data/a.csv; git commit -qm two; touch x.json x.png"),
      Succeeds());
  EXPECT_THAT(run("ripple tests --since HEAD~1..HEAD"), Prints("src/a.test.ts\n"));
  EXPECT_THAT(run("ripple affected --since HEAD~1...  --only 'src/*'"),
              Prints("src/a.test.ts\nsrc/a.ts\nsrc/main.ts\n"));
  EXPECT_THAT(run("ripple tests --since HEAD~1"), Prints(both));
  EXPECT_THAT(run("ripple tests x.png"), Prints(""));
  EXPECT_THAT(run("ripple tests --since HEAD..nowhere"), Refuses("nowhere"));
}

TEST_F(WithCrystal, OneGraphChoosesEverySpecAndTwoChooseFew) {
  write("src/lib.cr", "require \"./dog\"\nrequire \"./tricks\"\nrequire \"./setting\"\n");
  write("src/dog.cr", "class Dog; def name; 1 + 1; end; end\nmodule Config; class_property level = 0; end\n");
  write("src/tricks.cr", "class Dog; def name; 2 + 2; end; end\n");
  write("src/setting.cr", "Config.level = 1\n");
  write("spec/dog_spec.cr", "require \"../src/lib\"\np Dog.new.name\n");
  write("spec/level_spec.cr", "require \"../src/lib\"\np Config.level\n");
  const std::string extract = "ripple extract crystal spec/*_spec.cr";
  ASSERT_THAT(run(extract + " -o old.dot; echo > src/tricks.cr; " + extract), Succeeds());
  EXPECT_THAT(run("ripple tests src/tricks.cr"), Prints("spec/dog_spec.cr\nspec/level_spec.cr\n"));
  EXPECT_THAT(run("ripple tests spec/dog_spec.cr"), Prints("spec/dog_spec.cr\n"));
  EXPECT_THAT(run("ripple tests --base old.dot"), Prints("spec/dog_spec.cr\n"));
  EXPECT_THAT(run("mv dependencies.dot old.dot; sed -i s/1/2/ src/setting.cr; " + extract +
                  "; ripple tests --base old.dot")
                  .lines(),
              testing::Contains("spec/level_spec.cr"));
}

}  // namespace
}  // namespace ripple
