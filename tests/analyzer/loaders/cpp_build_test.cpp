// The oracle is the build tool: touch a header, build, and see what is compiled.
#include <fmt/format.h>

#include "analyzer/support/text.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

class CppProject : public Sandbox {
 protected:
  CppProject() {
    write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
      project(Shop CXX)
      set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
      include_directories(include)
      add_compile_options(-fconcepts-diagnostics-depth=2 "-DTITLE=\"a b\"")
      file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
      add_library(core ${sources})
      add_library(fast fast.cpp)
      target_precompile_headers(fast PRIVATE include/common.h))");
    write("include/money.h", "#pragma once\n");
    write("include/tax rate.h", "#pragma once\n#include \"money.h\"\n");
    write("include/common.h", "#pragma once\n#include \"money.h\"\n");
    write("include/unused.h", "");
    write("src/price.cpp", "#include \"money.h\"\n\n#include \"../include/tax rate.h\"\n");
    write("src/cart.cpp", "#include \"tax rate.h\"\n");
    write("src/dropped.cpp", "#include \"money.h\"\n");
    write("src/log.cpp", "#include <stddef.h>\n");
    write("fast.cpp", "");
  }

  Names compiled_after_touching(const std::string& header) {
    Names compiled;
    for (const std::string& line : run("sleep 0.02; touch '" + header + "'; cmake --build build").lines()) {
      if (!contains(line, "Building CXX object") || contains(line, "cmake_pch")) continue;
      const std::string_view object = split(line, ".dir/").back();
      compiled.emplace(object.substr(0, object.size() - 2));
    }
    return compiled;
  }

  Names sources_affected_by(const std::string& graph, const std::string& header) {
    const Outcome outcome = run(fmt::format("ripple affected {} '{}' --only '*.cpp'", graph, header));
    EXPECT_THAT(outcome, Succeeds());
    return outcome.lines();
  }

  std::string build_folder_state() { return run("find build -printf '%p %s %T@\\n' | sort").out; }

  const std::vector<std::string> headers{"include/money.h", "include/tax rate.h", "include/common.h",
                                         "include/unused.h", "src/log.cpp"};
};

class BuildFolder : public CppProject, public testing::WithParamInterface<std::string> {};

TEST_P(BuildFolder, ListsExactlyWhatIsRecompiled) {
  if (!has_program(GetParam() == "Ninja" ? "ninja" : "make")) GTEST_SKIP() << "needs ninja-build and make";
  ASSERT_THAT(run("cmake -S . -B build -G '" + GetParam() + "' -DCMAKE_CXX_COMPILER=g++"), Succeeds());
  EXPECT_THAT(run("ripple report build"), Refuses("Build it first"));
  EXPECT_THAT(run("cmake --build build --target core >/dev/null; ripple report build").err,
              HasSubstr("fast.cpp: not compiled"));
  ASSERT_THAT(run("mv src/dropped.cpp src/dropped.txt; cmake --build build"), Succeeds());
  for (const std::string& header : headers) {
    const std::string state = build_folder_state();
    const Names listed = sources_affected_by("build", header);
    EXPECT_EQ(build_folder_state(), state);
    EXPECT_EQ(listed, compiled_after_touching(header)) << header;
  }
}

TEST_P(BuildFolder, AGeneratedHeaderFollowsItsInputsAndItsTool) {
  if (!has_program(GetParam() == "Ninja" ? "ninja" : "make")) GTEST_SKIP() << "needs ninja-build and make";
  write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
      project(Shop CXX)
      include_directories(include ${CMAKE_BINARY_DIR})
      configure_file(rates.awk rates.awk COPYONLY)
      add_executable(tool tool.cpp)
      add_custom_command(OUTPUT "rate table.h" COMMAND tool > "rate table.h" DEPENDS tool rates.csv)
      add_library(core src/log.cpp user.cpp "rate table.h"))");
  write("tool.cpp", "#include \"money.h\"\nint main() {}\n");
  write("user.cpp", "#include \"rate table.h\"\n");
  write("rates.csv", "");
  write("rates.awk", "");
  ASSERT_THAT(run("cmake -S . -B build -G '" + GetParam() + "' && cmake --build build"), Succeeds());
  for (const std::string input : {"rates.csv", "include/money.h"}) {
    const Names listed = sources_affected_by("build", input);
    EXPECT_THAT(listed, testing::Contains("user.cpp"));
    EXPECT_EQ(listed, compiled_after_touching(input)) << input;
  }
  EXPECT_THAT(run("ripple report build").out, AllOf(Not(HasSubstr("CMakeFiles")), Not(HasSubstr("Gap"))));
  run("sleep 0.02; touch rates.csv");
  EXPECT_THAT(sources_affected_by("build", "src/log.cpp"), ElementsAre("src/log.cpp", "user.cpp"));
  EXPECT_THAT(sources_affected_by("build", "rates.awk"), ElementsAre("src/log.cpp", "tool.cpp", "user.cpp"));
  for (const std::string place : {"build; ripple affected .", "build/CMakeFiles; ripple affected .."})
    EXPECT_THAT(run(fmt::format("cd {} {}/rates.csv", place, folder)),
                Refuses(fmt::format("--root {},", folder)));
}

TEST_P(BuildFolder, AssemblyIsNoGap) {
  if (!has_program(GetParam() == "Ninja" ? "ninja" : "make")) GTEST_SKIP() << "needs ninja-build and make";
  write("CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.22)\nproject(P CXX ASM)\nadd_library(p fast.cpp plain.s rich.S)");
  write("plain.s", "");
  write("rich.S", "#include \"include/unused.h\"\n");
  ASSERT_THAT(run("cmake -S . -B build -G '" + GetParam() + "' && cmake --build build"), Succeeds());
  EXPECT_THAT(run("ripple affected build include/unused.h"), Prints("include/unused.h\nrich.S\n"));
}

TEST_F(CppProject, APlainMakefileNamesItsGeneratorsAndItsFragments) {
  write("Makefile",
        "include flags.conf\nall: a.o b.o\ngen.h: table.md \\\n  gen.sh\n\tcp table.md $@\nb.o: gen.h\n");
  write("flags.conf", "CFLAGS = -MMD\n");
  write("b.c", "#include \"gen.h\"\n");
  ASSERT_THAT(run("touch a.c gen.sh table.md; make"), Succeeds());
  EXPECT_THAT(run("ripple affected . table.md"), Prints("b.c\ngen.h\ntable.md\n"));
  EXPECT_THAT(run("ripple affected . flags.conf").lines(), testing::IsSupersetOf({"a.c", "b.c"}));
}

TEST_F(CppProject, AHandWrittenManifestIsReadWithItsVariables) {
  if (!has_program("ninja")) GTEST_SKIP() << "needs ninja";
  write("rules.ninja",
        "rule cc\n  command = g++ -Iinclude -MD -MF $out.d -c $in -o $out\n  depfile = $out.d\n  deps = gcc\n"
        "rule blind\n  command = g++ -Iinclude -c $in -o $out\n");
  write("build.ninja",
        "builddir = out\ninclude rules.ninja\ndir = src\nbuild $builddir/log.o: cc ${dir}/log.cpp\n"
        "build $builddir/price$ 1.o: cc $\n    $dir/$name.cpp || out/log.o\n  name = price\n"
        "build out/cart.o: blind src/cart.cpp\nbuild out/never.o: cc fast.cpp\n");
  ASSERT_THAT(run("ninja 'out/price 1.o' out/cart.o"), Succeeds());
  EXPECT_THAT(sources_affected_by(".", "include/money.h"),
              ElementsAre("fast.cpp", "src/cart.cpp", "src/price.cpp"));
  EXPECT_THAT(run("echo 'build x' >> build.ninja; ripple report ."),
              Refuses("build.ninja:10: this is not a Ninja manifest"));
}

TEST_F(CppProject, AStaleOrPartlySeenBuildIsNotTakenAtItsWord) {
  ASSERT_THAT(run("cmake -S . -B build && cmake --build build"), Succeeds());
  EXPECT_THAT(run("ripple report build -o saved.json").err, IsEmpty());
  EXPECT_THAT(run("sleep 0.02; touch src/log.cpp; ripple check build --baseline saved.json").err,
              HasSubstr("src/log.cpp: built before"));
  EXPECT_THAT(run("ripple affected build src/log.cpp").err, IsEmpty());
  EXPECT_THAT(run("cd src; ripple affected ../build ../include/money.h"), Refuses("--root " + folder));
  EXPECT_THAT(run("cd src; ripple affected ../build log.cpp --root ."), Prints("log.cpp\n"));
  EXPECT_THAT(run("ripple report build/CMakeCache.txt"), Refuses("Give the build folder"));
  EXPECT_THAT(run("ripple summary"), Refuses("such as build"));
  EXPECT_THAT(run("ripple advise build").out, HasSubstr("ripple extract includes"));

  write_graph("includes.dot", R"("src/cart.cpp" -> "include/money.h")");
  for (const std::string older : {"--baseline saved.json", "--base build"})
    EXPECT_THAT(run("ripple check includes.dot " + older), Refuses("cannot be compared"));
  EXPECT_THAT(run("ripple check build --base saved.json"), Refuses("--baseline"));
}

INSTANTIATE_TEST_SUITE_P(Generators, BuildFolder, testing::Values("Ninja", "Unix Makefiles"));

TEST_F(CppProject, DepfilesOfAPlainMakefileStartWhereMakeRan) {
  ASSERT_THAT(run("mkdir -p out/src; g++ -MMD -MP -Iinclude -c src/cart.cpp -o out/src/cart.o"), Succeeds());
  EXPECT_THAT(run("cd /; ripple affected " + folder + "/out include/money.h --root " + folder),
              Prints("include/money.h\nsrc/cart.cpp\n"));
}

TEST_F(CppProject, RecursiveMakeMayWriteToOneSharedFolder) {
  for (const std::string part : {"net", "disk"}) {
    write(fmt::format("{0}/{0}.h", part), "");
    write(part + "/util.c", "#include \"" + part + ".h\"\n#include \"../include/money.h\"\n");
  }
  write("util.c", "");
  ASSERT_THAT(
      run("mkdir obj; gcc -MMD -c util.c -o $PWD/obj/top.o; cd net; gcc -MMD -c util.c -o ../obj/net.o;"
          "cd ../disk; gcc -MMD -c util.c -o $(dirname $PWD)/obj/disk.o"),
      Succeeds());
  EXPECT_THAT(run("ripple affected obj include/money.h"),
              Prints("disk/util.c\ninclude/money.h\nnet/util.c\n"));
  EXPECT_THAT(run("ripple affected obj net/net.h"), Prints("net/net.h\nnet/util.c\n"));
  EXPECT_THAT(run("ripple report obj").err, IsEmpty());
}

TEST_F(CppProject, AnObjectFolderThatMirrorsTheSourcesTellsThemApart) {
  write("src/net/main.c", "#include \"../../include/money.h\"\n");
  write("src/disk/main.c", "");
  ASSERT_THAT(run("for part in src/net src/disk; do mkdir -p obj/$part; (cd $part; gcc -MMD -c main.c -o "
                  "../../obj/$part/main.o); done"),
              Succeeds());
  EXPECT_THAT(run("ripple affected obj include/money.h"), Prints("include/money.h\nsrc/net/main.c\n"));
}

TEST_F(CppProject, ObjectsOfOneNameInTwoFoldersBothUseThePrecompiledHeader) {
  write("a/main.c", "#include \"common.h\"\n");
  write("b/main.c", "#include \"common.h\"\n");
  ASSERT_THAT(run("gcc -MMD -x c-header include/common.h -o include/common.h.gch;"
                  "for part in a b; do (cd $part; gcc -MMD -I../include -c main.c); done"),
              Succeeds());
  EXPECT_THAT(run("ripple affected . include/money.h --only '*.c'"), Prints("a/main.c\nb/main.c\n"));
}

TEST_F(CppProject, ExtractedIncludesAgreeWithTheBuildAndLeaveItAlone) {
  if (!has_front_end()) GTEST_SKIP() << "needs clang, libclang-dev, libclang-cpp-dev and llvm-dev";
  ASSERT_THAT(run("cmake -S . -B build -DCMAKE_CXX_COMPILER=g++ && cmake --build build"), Succeeds());
  const std::string state = build_folder_state();
  ASSERT_THAT(run("ripple extract includes build/compile_commands.json"), Succeeds());
  EXPECT_EQ(build_folder_state(), state);
  for (const std::string& header : headers) {
    EXPECT_EQ(sources_affected_by("dependencies.dot", header), compiled_after_touching(header)) << header;
  }
  EXPECT_THAT(read("dependencies.dot"), HasSubstr(R"("src/price.cpp" -> "include/tax rate.h" [line=3])"));
  EXPECT_THAT(run("ripple why dependencies.dot include/money.h src/cart.cpp"),
              Prints(HasSubstr("  include/tax rate.h:2\n  src/cart.cpp:1\n")));
  EXPECT_THAT(run("ripple extract includes build -o - -j 1"), Prints(read("dependencies.dot")));
  EXPECT_THAT(
      run("touch -d tomorrow CMakeLists.txt; ripple affected src/log.cpp; touch CMakeLists.txt").lines(),
      testing::Contains("src/cart.cpp"));
  EXPECT_THAT(run("rm include/money.h; ripple extract includes build").err,
              HasSubstr("'money.h' file not found"));
  EXPECT_THAT(sources_affected_by("dependencies.dot", "src/log.cpp"),
              testing::IsSupersetOf({"src/log.cpp", "src/cart.cpp"}));
  EXPECT_THAT(run("ripple report build/compile_commands.json"), Refuses("ripple extract includes"));
}

TEST_F(CppProject, TheSourceNeedNotBeListedFirstAndAStaleDepfileHidesNothing) {
  write("out/src/aa.d", "out/src/aa.o: src/aa.cpp include/money.h\n");
  write("out/src/cart.d",
        "out/src/cart.o: /clang/asan_ignorelist.txt src/cart.cpp include/money.h\nm.gcm:| m.o\nCXX_IMPORTS "
        "+= m.c++m\n");
  const Outcome outcome = run("ripple affected out include/money.h");
  EXPECT_THAT(outcome, Prints(HasSubstr("\nsrc/cart.cpp\n")));
  EXPECT_THAT(run("mkdir moved; touch moved/aa.cpp; ripple affected out include/money.h"),
              Prints(HasSubstr("moved/aa.cpp")));
}

TEST_F(CppProject, ExtractingNamesTheEntriesThatItLeavesOut) {
  if (!has_front_end()) GTEST_SKIP() << "needs clang, libclang-dev, libclang-cpp-dev and llvm-dev";
  write("a.CPP", "#include \"include/money.h\"\n");
  write(
      "compile_commands.json",
      R"([{"directory": ".", "file": "a.CPP", "command": "c++ a.CPP"}, {"directory": ".", "file": "b.f90", "command": "f95 b.f90"}])");
  const Outcome outcome = run("ripple extract includes . -o -");
  EXPECT_THAT(outcome, Prints(HasSubstr(R"("a.CPP" -> "include/money.h")")));
  EXPECT_THAT(outcome.err, HasSubstr("b.f90: not C"));
}

}  // namespace
}  // namespace ripple
