#include <fmt/format.h>

#include "tests/support/clang_sandbox.hpp"

namespace ripple {
namespace {

class Shop : public WithClang {
 protected:
  Shop() {
    write("money.h", "#pragma once\nstruct Money { int cents; };\n");
    write("api.h",
          "#pragma once\n#include \"money.h\"\n#define LIMIT 3\ninline int total(Money m) { return m.cents; "
          "}\nint tax();\n");
    write("cart.cpp", "#include \"api.h\"\n\nint cart() { return total({1}) + tax(); }\n");
    write("limit.cpp",
          "#include \"api.h\"\nint limit = LIMIT;\nconst char* place = __FILE__ __DATE__ ROOT;\n");
    write("tax.cpp",
          "#include \"api.h\"\n#include <cstdio>\nint tax() { return std::getchar(); }\nint main() {}\n");
  }

  [[nodiscard]] Outcome build() const {
    return build_with_cmake(
        "add_compile_definitions(ROOT=\"${CMAKE_SOURCE_DIR}\")\nadd_library(cart "
        "cart.cpp)\nadd_executable(app limit.cpp tax.cpp)");
  }

  // How many times the front end is started.
  int runs_of(const std::string& command) {
    return std::stoi(
        run("rm -rf t; RIPPLE_TRACE_DIR=t " + command + " -j 1; cat t/* | grep -c 'program.*ripple-clang'")
            .out);
  }
};

TEST_F(Shop, EveryCommandSpeaksOfSourcesAndDeclarations) {
  ASSERT_THAT(build(), Succeeds());
  ASSERT_THAT(run("ripple extract cpp build"), Succeeds());
  EXPECT_EQ(run("ripple report | head -5").out, run("ripple report build | head -5").out);
  EXPECT_THAT(run("ripple affected money.h --mode signature"), Prints("api.h\ncart.cpp\nmoney.h\n"));
  EXPECT_THAT(run("ripple affected tax.cpp --mode signature"), Prints("tax.cpp\n"));
  EXPECT_THAT(run("ripple affected money.h --mode signature --targets"), Prints("build/libcart.a\n"));
  const Outcome summary = run("ripple summary");
  EXPECT_THAT(summary, Prints(AllOf(testing::StartsWith("A change to a header compiles"),
                                    HasSubstr("at least 33% is."))));
  EXPECT_THAT(summary.out, Not(testing::AnyOf(HasSubstr("function "), HasSubstr("--edit body"))));
  EXPECT_THAT(run("ripple why money.h cart.cpp --mode signature").out,
              testing::ContainsRegex("money.h:2 +struct Money.*cart.cpp:3 +cart"));
  EXPECT_THAT(run("ripple why money.h tax.cpp --mode signature").out, HasSubstr("it is only included"));
  EXPECT_THAT(run("ripple why money.h tax.cpp"), Prints(HasSubstr("  api.h:2\n  tax.cpp:1\n")));
  EXPECT_THAT(run("ripple explain api.h"),
              Prints(testing::ContainsRegex("2  api.h:5  tax\n.*1  api.h:3  LIMIT\n")));
  EXPECT_THAT(run("ripple cycles"), Prints(HasSubstr("No ")));

  ASSERT_THAT(run("mv dependencies.dot old.dot; sed -i 's/LIMIT 3/LIMIT 4/' api.h; echo // >> cart.cpp; "
                  "ripple extract cpp build"),
              Succeeds());
  EXPECT_THAT(run("ripple affected --base old.dot --mode signature"), Prints("api.h\nlimit.cpp\n"));
  EXPECT_THAT(run("ripple why api.h limit.cpp --base old.dot --mode signature"),
              Prints(testing::ContainsRegex("api.h:3 +LIMIT.*limit.cpp:2 +limit")));
  EXPECT_THAT(run("ripple why api.h cart.cpp --base old.dot --mode signature").out,
              HasSubstr("the same code"));
  EXPECT_THAT(run("echo 'int more;' >> money.h; ripple affected --base old.dot --mode signature").lines(),
              testing::Contains("tax.cpp"));
}

TEST_F(Shop, TheBytesDoNotDependOnTheFolderTheJobsOrTheCache) {
  ASSERT_THAT(build(), Succeeds());
  ASSERT_THAT(run("mkdir -p a/longer/name && cp *.h *.cpp *.txt a/longer/name && cd a/longer/name && "
                  "cmake -B build -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON && ninja -C build"),
              Succeeds());
  const std::string graph = run("ripple extract cpp build -o - -j 1").out;
  EXPECT_THAT(graph, HasSubstr("struct Money"));
  EXPECT_TRUE(graph == run("cd a/longer/name; ripple extract cpp build -o - -j 3 --no-cache").out);
  EXPECT_EQ(runs_of("ripple extract cpp a/longer/name/build --root a/longer/name -o g.dot"), 0);
  EXPECT_TRUE(graph == read("g.dot"));
}

TEST_F(Shop, OnlyWhatChangedIsReadAgain) {
  write("late/found.h", "");
  write("cart.cpp", "#include <found.h>\n");
  write_database({"cart.cpp", "tax.cpp"}, "clang++ -Iearly -Ilate");
  EXPECT_EQ(runs_of("ripple extract cpp ."), 2);
  EXPECT_EQ(runs_of("ripple extract cpp ."), 0);
  write("money.h", "struct Money { long cents; };\n");
  EXPECT_EQ(runs_of("ripple extract cpp ."), 1);
  write("early/found.h", "");
  EXPECT_THAT(run("ripple extract cpp . && ripple affected early/found.h"),
              Prints("cart.cpp\nearly/found.h\n"));
  const std::string graph = read("dependencies.dot");
  EXPECT_TRUE(
      graph ==
      run("for f in ../cache/ripple/sources/*; do truncate -s 99 $f; done; ripple extract cpp . -o -").out);
}

TEST_F(Shop, ShardsReadAsTheWholeAndAMissingOneIsAGap) {
  write("api.h", read("api.h") + "inline int size() { return SIZE; }\n");
  std::string targets;
  for (int number = 0; number < 6; ++number) {
    write(fmt::format("s{}.cpp", number), "#include \"api.h\"\nint f() { return size(); }\n");
    targets += fmt::format("add_library(s{0} s{0}.cpp)\ntarget_compile_definitions(s{0} PRIVATE SIZE={0})\n",
                           number);
  }
  ASSERT_THAT(build_with_cmake(targets), Succeeds());
  ASSERT_THAT(run("mkdir parts; ripple extract cpp build; for k in 1 2 3; do ripple extract cpp build "
                  "--shard $k/3 -o parts/$k.dot; done"),
              Succeeds());
  for (const std::string mode : {"file", "signature"}) {
    EXPECT_THAT(run("ripple report parts --mode " + mode), Prints(run("ripple report --mode " + mode).out));
    EXPECT_THAT(run("ripple affected parts --base dependencies.dot --mode " + mode), Prints(""));
  }
  EXPECT_THAT(run("rm parts/2.dot; ripple affected parts api.h"), Refuses("shard 2/3 is missing"));
  EXPECT_THAT(run("echo >> api.h; ripple extract cpp build --shard 2/3 -o parts/2.dot; ripple report parts"),
              Refuses("the same commit"));
  EXPECT_THAT(run("ripple extract cpp build --shard 4/3"), Refuses("K is from 1 to N"));
}

TEST_F(Shop, ASourceThatFailsOrCrashesIsAGapAndTheRestGoesOn) {
  write("crash.cpp", "#pragma clang __debug crash\n");
  write("broken.cpp", "#include \"not_yet.h\"\n");
  write_database({"broken.cpp", "cart.cpp", "crash.cpp", "tax.cpp"}, "clang++");
  for (const std::string kind : {"includes", "cpp"}) {
    EXPECT_THAT(run("ripple extract " + kind + " .").err,
                HasSubstr("broken.cpp: clang cannot read it: 'not_yet.h' file not found (broken.cpp:1)"));
    EXPECT_THAT(run("ripple affected api.h --only '*.cpp'"),
                Prints("broken.cpp\ncart.cpp\ncrash.cpp\ntax.cpp\n"));
  }
}

TEST_F(Shop, CommandsAreReadByTheDriverAndOnlyRead) {
  write("in c/on.h", "");
  write("m.c", "#if defined(ON) || defined(__aarch64__)\n#include \"on.h\"\n#endif\n");
  write("one.rsp", "'-Iin c' @two.rsp");
  write("two.rsp", "-DON");
  for (const std::string command :
       {"ccache gcc @one.rsp -fplugin=./none.so -fno-such-flag -MD -MF m.d -save-temps -fdump-tree-all -o "
        "m.o",
        "clang-cl '/Iin c' /DON", "aarch64-linux-gnu-gcc -ffreestanding '-Iin c'",
        "clang --include-directory='in c' --define-macro ON -MJ m.json -Wp,-MD,m.d --serialize-diagnostics "
        "m.dia -ftime-trace -fmodules -fmodules-cache-path=mc -Xclang -load -Xclang ./none.so"}) {
    write_database({"m.c"}, command);
    const std::string before = run("find . | sort").out;
    for (const std::string kind : {"includes", "cpp"})
      EXPECT_THAT(run("ripple extract " + kind + " . -o - | ripple affected - 'in c/on.h' --known-only"),
                  Prints("in c/on.h\nm.c\n"))
          << command;
    EXPECT_EQ(run("find . | sort").out, before) << command;
  }
}

TEST_F(Shop, SourcesWithTheSameFlagsKeepTheirOwnLanguageFolderAndResponseFile) {
  nlohmann::json entries;
  for (const std::string part : {"one", "two"}) {
    write(part + "/flags", "-I.");
    write(part + "/c.h", "");
    write(part + "/cxx.h", "");
    for (const std::string source : {"a.c", "b.c", "c.cc"}) {
      write(fmt::format("{}/{}", part, source),
            "#ifdef __cplusplus\n#include <cxx.h>\n#else\n#include <c.h>\n#endif\n");
      entries.push_back({{"directory", folder + '/' + part},
                         {"file", source},
                         {"command", fmt::format("clang @flags -o {0}.o -c {0}", source)}});
    }
  }
  write("compile_commands.json", entries.dump());
  EXPECT_THAT(run("ripple extract includes . && ripple affected one/c.h two/cxx.h"),
              Prints("one/a.c\none/b.c\none/c.h\ntwo/c.cc\ntwo/cxx.h\n"));
  write("two/flags", "-I../one");
  EXPECT_THAT(run("ripple extract includes . && ripple affected one/c.h"),
              Prints("one/a.c\none/b.c\none/c.h\ntwo/a.c\ntwo/b.c\n"));
}

TEST_F(Shop, WhatAHeaderBorrowsInOneSourceDoesNotReachTheOthers) {
  write("first.h", "#define SIZE 1\nstruct Cart { int items; };\n");
  write("api.h",
        "#ifndef SIZE\n#define SIZE 2\n#endif\nstruct Cart;\ntemplate <class T> struct Box { T* held; "
        "};\ninline int size(Box<Cart>*) { return SIZE; }\n");
  write("cart.cpp", "#include \"first.h\"\n#include \"api.h\"\nint cart() { return size(nullptr); }\n");
  write("tax.cpp", "#include \"api.h\"\nint tax() { return size(nullptr); }\n");
  write_database({"cart.cpp", "tax.cpp"}, "clang++");
  EXPECT_THAT(run("ripple extract cpp . && ripple affected first.h --mode signature --only '*.cpp'"),
              Prints("cart.cpp\n"));
}

TEST_F(Shop, ASourceThatIsCompiledTwiceIsOneCauseOfGrowth) {
  const std::string twice = "add_library(a cart.cpp tax.cpp)\nadd_library(b SHARED cart.cpp)";
  write("new.h", "");
  write("limit.cpp", "#include \"new.h\"\n");
  ASSERT_THAT(
      build_with_cmake(twice + "\nadd_library(c limit.cpp)\ntarget_compile_definitions(c PRIVATE ROOT=0)"),
      Succeeds());
  ASSERT_THAT(run("cp -a . ../before"), Succeeds());
  write("api.h", read("api.h") + "#include \"new.h\"\n");
  const nlohmann::json causes = run("cmake --build build >/dev/null; ripple check build --base "
                                    "../before/build --base-root . --file-growth-min 0 --format json")
                                    .json()["causes"];
  ASSERT_EQ(causes.size(), 2) << causes;
  EXPECT_NE(causes[0], causes[1]);
}

TEST_F(Shop, UnityFilesGeneratorsAndOtherLanguagesKeepTheirSteps) {
  write("made.in", "#define MADE 1\n");
  write("limit.cpp", "#include \"made.h\"\nint made = MADE;\n");
  write("start.S", "#include \"size.h\"\n.byte SIZE\n");
  write("size.h", "#define SIZE 1\n");
  ASSERT_THAT(build_with_cmake(R"(enable_language(ASM)
    add_custom_command(OUTPUT made.h COMMAND cp ${CMAKE_SOURCE_DIR}/made.in made.h DEPENDS made.in)
    add_library(l limit.cpp start.S made.h)
    target_include_directories(l PRIVATE ${CMAKE_BINARY_DIR})
    add_library(u cart.cpp tax.cpp)
    set_target_properties(u PROPERTIES UNITY_BUILD ON))"),
              Succeeds());
  ASSERT_THAT(run("ripple extract cpp build"), Succeeds());
  for (const std::string mode : {"file", "signature"}) {
    const auto affected = [&](const std::string& file) {
      return run(fmt::format("ripple affected {} --mode {} --only '*.cpp' --only '*.S'", file, mode));
    };
    EXPECT_THAT(affected("made.in"), Prints("limit.cpp\n"));
    EXPECT_THAT(affected("size.h"), Prints("start.S\n"));
    EXPECT_THAT(affected("money.h"), Prints("cart.cpp\ntax.cpp\n"));
  }
}

}  // namespace
}  // namespace ripple
