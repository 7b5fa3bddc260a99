// One test for each kind of build that the seeded projects do not have.
#include <fmt/format.h>

#include "analyzer/support/text.hpp"
#include "tests/support/git_sandbox.hpp"

namespace ripple {
namespace {

class BuildKinds : public WithGit {
 protected:
  void write_cmake(const std::string& languages, const std::string& rest) const {
    write("CMakeLists.txt",
          fmt::format("cmake_minimum_required(VERSION 3.22)\nproject(p {})\n{}", languages, rest));
  }
  [[nodiscard]] Outcome build(const std::string& flags = "-G Ninja") const {
    return run("rm -rf build; cmake -B build " + flags + " && cmake --build build");
  }
};

TEST_F(BuildKinds, FortranModulesLeadToTheirUsers) {
  if (!has_program("gfortran")) GTEST_SKIP() << "needs gfortran";
  write("k.inc", "integer :: k\n");
  write("m.f90", "module m\ninclude 'k.inc'\nend module\n");
  write("u.f90", "subroutine u\nuse m\nend\n");
  write("v.f90", "subroutine v\nend\n");
  write_cmake("Fortran", "include_directories(.)\nadd_library(f m.f90 u.f90 v.f90)");
  for (const std::string generator : {"-G Ninja", ""}) {
    ASSERT_THAT(build(generator), Succeeds());
    EXPECT_THAT(run("ripple affected build k.inc"), Prints("k.inc\nm.f90\nu.f90\n"));
    EXPECT_THAT(run("ripple affected build u.f90"), Prints("u.f90\n"));
  }
}

TEST_F(BuildKinds, GccsModulesAreFollowedWithoutRules) {
  write("m.cpp", "export module m;\nexport int f() { return 1; }\n");
  write("main.cpp", "import m;\n");
  ASSERT_THAT(run("for s in m main; do g++ -std=c++20 -fmodules-ts -MMD -MP -c $s.cpp; done; echo 'provider "
                  "p {};' > probes.d"),
              Succeeds());
  EXPECT_THAT(run("ripple report ."), Prints("main.cpp: 1\nm.cpp: 2\n\nTotal files: 2\n"));
}

TEST_F(BuildKinds, ALogInMsvcsFormNeedsNoSourceInIt) {
  if (!has_program("clang")) GTEST_SKIP() << "needs clang";
  write("a.ino", "#include \"a.h\"\n");
  write("build.ninja",
        "rule cl\n  command = clang --driver-mode=cl /showIncludes /TC /c $in /Fo$out\n  deps = msvc\nbuild "
        "a.obj: cl a.ino\nbuild b.obj: cl b.c\n");
  ASSERT_THAT(run("touch a.h b.c; ninja"), Succeeds());
  EXPECT_THAT(run("ripple affected . a.h"), Prints("a.h\na.ino\n"));
}

TEST_F(BuildKinds, AnInnerBuildAndWhatItInstallsAreFollowed) {
  write("ext/CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.22)\nproject(e C)\nadd_library(e e.c)\ninstall(FILES e.h "
        "DESTINATION include)");
  write("ext/e.c", "#include \"e.h\"\n");
  write("ext/e.h", "");
  write("user.c", "#include \"include/e.h\"\n");
  write("other.c", "");
  write_cmake("C", R"(include(ExternalProject)
    ExternalProject_Add(ext SOURCE_DIR ${CMAKE_SOURCE_DIR}/ext CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${CMAKE_BINARY_DIR}
      INSTALL_COMMAND ${CMAKE_COMMAND} --install .)
    include_directories(${CMAKE_BINARY_DIR})
    add_library(p user.c other.c)
    add_dependencies(p ext))");
  ASSERT_THAT(build(), Succeeds());
  EXPECT_THAT(run("ripple affected build ext/e.h --only '*.c'"), Prints("ext/e.c\nuser.c\n"));
}

class SmallBuild : public BuildKinds {
 protected:
  void SetUp() override {
    write("outer.h", "#include \"inner.h\"\n");
    write("a.c", "#include \"outer.h\"\n");
    write("main.c", "int main() {}\n");
    run("touch inner.h b.c");
    write_cmake("C",
                "add_library(l a.c b.c)\nset_target_properties(l PROPERTIES UNITY_BUILD "
                "ON)\nadd_executable(app main.c)\ntarget_link_libraries(app l)");
    ASSERT_THAT(build("-G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON"), Succeeds());
  }
};

TEST_F(SmallBuild, ACountIsTheFileAndTheSourcesThatAreCompiled) {
  const std::string rows = "main.c: 1\na.c: 2\nb.c: 2\ninner.h: 3\nouter.h: 3\n";
  EXPECT_THAT(run("ripple report build"), Prints(testing::StartsWith(rows)));
  EXPECT_EQ(run("ripple explain build inner.h --format json").json()["count"], 3);
  EXPECT_THAT(run("ripple check build --baseline b.json --update; ripple check build --baseline b.json"),
              Prints(Not(HasSubstr("tightened"))));
}

TEST_F(SmallBuild, SoItIsInTheGraphOfIncludes) {
  if (!has_front_end()) GTEST_SKIP() << "needs clang, libclang-dev, libclang-cpp-dev and llvm-dev";
  write("compile_commands.json", R"([{"directory": ".", "file": "a.c", "command": "cc a.c"}])");
  EXPECT_THAT(run("ripple extract includes . && ripple report"),
              Prints(testing::StartsWith("a.c: 1\ninner.h: 2\nouter.h: 2\n")));
}

TEST_F(SmallBuild, ItClaimsNothingThatNeedsIncludes) {
  for (const std::string arguments :
       {"report build --mode floor", "cycles build", "check build --no-new-cycles"})
    EXPECT_THAT(run("ripple " + arguments), Refuses("extract includes"));
  EXPECT_THAT(run("ripple summary build"),
              Prints(Not(testing::AnyOf(HasSubstr("floor"), HasSubstr("No files form")))));
  EXPECT_THAT(run("ripple advise build --format json").json()["steps"], IsEmpty());
}

TEST_F(SmallBuild, AUnityStepIsPaidForOnceAndLinksCost) {
  const auto with_times = [&](const std::string& program) {
    return run(
        "awk -F'\t' -v OFS='\t' 'NR > 1 { " + program +
        " } 1' build/.ninja_log > log; cp log build/.ninja_log; ripple profile build/.ninja_log -o p.json");
  };
  ASSERT_THAT(with_times("$1 = 0; $2 = $4 ~ /[.]o$/ ? 8000 : 1000"), Succeeds());
  EXPECT_EQ(run("ripple affected build inner.h --profile p.json --format json").json()["seconds"], 10);
  EXPECT_EQ(run("ripple affected build main.c --profile p.json --format json").json()["seconds"], 9);
  EXPECT_THAT(with_times("$2 = 0"), Refuses("zero"));
  write("../bin/ccache", "#!/bin/sh\nexec \"$@\"\n");
  ASSERT_THAT(run("chmod +x ../bin/ccache; cmake -B build -DCMAKE_C_COMPILER_LAUNCHER=$PWD/../bin/ccache; "
                  "ninja -C build"),
              Succeeds());
  EXPECT_THAT(run("unset CCACHE_DISABLE; ripple profile build"), Refuses("ccache"));
  EXPECT_THAT(run("CCACHE_DISABLE=1 ripple profile build"), Succeeds());
}

TEST_F(BuildKinds, AProgramIsLinkedAgainWithAnInstalledLibrary) {
  write("ext/CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.22)\nproject(e C)\nadd_library(e e.c)\ninstall(TARGETS e "
        "DESTINATION lib)");
  write("ext/e.c", "");
  write("main.c", "int main() {}\n");
  write_cmake("C", R"(include(ExternalProject)
    ExternalProject_Add(ext SOURCE_DIR ${CMAKE_SOURCE_DIR}/ext CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=${CMAKE_BINARY_DIR} BUILD_BYPRODUCTS lib/libe.a)
    add_executable(app main.c)
    add_dependencies(app ext)
    target_link_libraries(app ${CMAKE_BINARY_DIR}/lib/libe.a))");
  ASSERT_THAT(build(), Succeeds());
  EXPECT_THAT(run("ripple affected build ext/e.c --targets").lines(), testing::Contains("build/app"));
  EXPECT_THAT(run("ripple report build"), Prints("ext/e.c: 1\nmain.c: 1\n\nTotal files: 3\n"));
  EXPECT_THAT(run("unset CCACHE_DISABLE; ripple profile build"), Prints(HasSubstr("ext/e.c")));
}

TEST_F(BuildKinds, MakesByproductsFollowTheirInputs) {
  write("m.c", "#include \"g.h\"\n");
  run("touch g.in other.c");
  for (const std::string command :
       {"add_custom_command(OUTPUT stamp COMMAND touch stamp", "add_custom_target(stamp"}) {
    write_cmake(
        "C",
        command +
            R"( COMMAND cp ${CMAKE_SOURCE_DIR}/g.in ${CMAKE_SOURCE_DIR}/g.h BYPRODUCTS ${CMAKE_SOURCE_DIR}/g.h DEPENDS g.in)
      add_library(p m.c other.c)
      )" + (contains(command, "target") ? "add_dependencies(p stamp)" : "target_sources(p PRIVATE stamp)"));
    ASSERT_THAT(build(""), Succeeds());
    EXPECT_THAT(run("ripple affected build g.in"), Prints("g.h\ng.in\nm.c\n"));
  }
}

TEST_F(BuildKinds, APatternRuleAndAStepThatAlsoLinksAreFollowed) {
  write("Makefile", "CFLAGS=-MMD\nb.o: v.h\n%.h: %.def\n\tcp $< $@\n");
  write("b.c", "#include \"v.h\"\nint main() {}\n");
  EXPECT_THAT(run("touch v.def; make -s; ripple affected . v.def"), Prints("b.c\nv.def\nv.h\n"));
  write("out/build.ninja",
        "rule cc\n  command = gcc -MMD -MF $out.d $in -o $out\n  depfile = $out.d\nbuild one: cc ../b.c\n");
  EXPECT_THAT(run("ninja -C out >&2; ripple affected out v.h --targets"), Prints("out/one\n"));
}

TEST_F(BuildKinds, PathsFindTheirBazelLabels) {
  write("../g.dot", R"(digraph mygraph { "//app:app" -> "//lib:lib" -> "//lib:sub/a.cc"; "//other:other" })");
  run("mkdir -p app lib/sub other; touch app/BUILD lib/BUILD lib/sub/a.cc other/BUILD defs.bzl");
  commit();
  const auto after = [&](const std::string& path) {
    return run("git reset -q --hard; git clean -fdq; echo >> " + path +
               "; ripple affected ../g.dot --since HEAD");
  };
  for (const std::string path : {"lib/sub/a.cc", "lib/BUILD", "lib/new.cc"})
    EXPECT_THAT(after(path), Prints("//app:app\n//lib:lib\n//lib:sub/a.cc\n")) << path;
  EXPECT_THAT(after("app/BUILD"), Prints("//app:app\n"));
  EXPECT_THAT(after("app/README.md"), Prints(""));
  EXPECT_THAT(after("defs.bzl").lines(), testing::SizeIs(4));
}

}  // namespace
}  // namespace ripple
