// A patch is judged by git, by the compiler, and by the graph of the edited sources.
#include <fmt/format.h>

#include "tests/support/clang_sandbox.hpp"
#include "tests/support/crystal_sandbox.hpp"

namespace ripple {
namespace {

class Hub : public WithClang {
 protected:
  Hub() {
    write("idle.cpp", "#include \"hub.h\"\n");
    write("other.cpp", "#include \"hub.h\"\n");
  }

  // Returns the patch, which must leave every object as it was, and give the total that it promises.
  std::string apply_advice(const std::string& more = "", const std::string& flags = "") {
    const std::string objects =
        "cmake --build build >/dev/null && find build -name '*.cpp.o' | sort | xargs cksum";
    EXPECT_THAT(build_with_cmake("file(GLOB_RECURSE sources src/*.cpp)\nadd_library(l idle.cpp other.cpp "
                                 "${sources})\ninclude_directories(.)\n" +
                                 more),
                Succeeds());
    const std::string before = run(objects).out;
    const Outcome patch = run("ripple extract cpp build -o g.dot && ripple advise g.dot --patch " + flags);
    EXPECT_THAT(patch, Succeeds());
    write("edits.diff", patch.out);
    EXPECT_THAT(run("git apply --allow-empty edits.diff && " + objects), Prints(before)) << patch.out;
    const auto total =
        run("ripple extract cpp build && ripple advise --format json " + flags).json()["total_before"];
    EXPECT_THAT(patch.err, testing::ContainsRegex(fmt::format(" to {}[;\n]", total.dump())));
    return patch.out;
  }
};

TEST_F(Hub, AnIncludeGoesToThoseThatReliedOnItInTheirOwnStyle) {
  write("lib/log.h", "#pragma once\n#include <cstddef>\nvoid log_line();\n");
  write("lib/engine.h", "#pragma once\nnamespace car { class Engine { public: int speed; }; }\n");
  write("hub.h",
        "\xef\xbb\xbf#include \"lib/log.h\"\r\n#include \"lib/engine.h\"\r\n#pragma once\r\n\r\nint "
        "start(car::Engine* engine);");
  write("src/talks.cpp", "#  include \"hub.h\"\r\n\r\nvoid talk() { log_line(); }\r\n");
  write("src/a b.cpp",
        "#include <hub.h>\nint start(car::Engine* engine) { return engine->speed; }\nstd::size_t size;\n");
  write("src/line.cpp", "#include \"hub.h\"\n\nint line() { log_line(); return __LINE__; }\n");
  write("idle.cpp", "#include \"hub.h\"\nint idle() { return start(nullptr); }\n");
  EXPECT_THAT(apply_advice(), HasSubstr("+++ b/hub.h"));
  EXPECT_EQ(
      read("hub.h"),
      "\xef\xbb\xbfnamespace car { class Engine; }\r\n#pragma once\r\n\r\nint start(car::Engine* engine);");
  EXPECT_THAT(read("src/talks.cpp"), HasSubstr("#  include \"lib/log.h\"\r\n"));
  EXPECT_THAT(read("src/a b.cpp"), testing::AllOf(HasSubstr("#include <cstddef>\n"), HasSubstr("engine.h")));
  EXPECT_THAT(run("ripple affected lib/log.h --only '*.cpp'"), Prints("src/line.cpp\nsrc/talks.cpp\n"));
}

TEST_F(Hub, AnUncountedHeaderThatOneSourceStillReadsStaysInTheTotal) {
  write("vendor/x.h", "#pragma once\nint x();\n");
  write("hub.h", "");
  write("idle.cpp", "#include \"vendor/x.h\"\n");
  write("other.cpp", "#include \"vendor/x.h\"\nint y() { return x(); }\n");
  EXPECT_THAT(apply_advice("", "--all --count project --exclude vendor"), HasSubstr("+++ b/idle.cpp"));
}

TEST_F(Hub, WhatMattersWithoutBeingNamedIsInUse) {
  write("macro.h", "#pragma once\n#define FAST\n");
  write("overload.h", "#pragma once\ninline int pick(int) { return 1; }\n");
  write("trait.h", "#pragma once\ntemplate <class T> struct Trait { using Type = char; };\n");
  write("special.h",
        "#pragma once\n#include \"trait.h\"\ntemplate <> struct Trait<int> { using Type = long; };\n");
  write("start.h", "#pragma once\nint enrol();\nstatic int enrolled = enrol();\n");
  for (const char* name : {"kept.h", "exported.h", "other_system.h"})
    write(name, fmt::format("#pragma once\n// {}\n", name));
  const std::string hub = R"(#pragma once
#include "macro.h"
#include "overload.h"
#include "special.h"
#include "start.h"
#include "kept.h"  // IWYU pragma: keep
// IWYU pragma: begin_exports
#include "exported.h"
// IWYU pragma: end_exports
#ifndef _WIN32
#include "other_system.h"
#endif
inline int pick(long) { return 2; }
template <class T> int size() { return sizeof(typename Trait<T>::Type) + pick(T()); }
#ifdef FAST
inline int speed() { return 2; }
#endif
)";
  write("hub.h", hub);
  for (const char* name : {"idle.cpp", "other.cpp"})
    write(name, "#include \"hub.h\"\nint f() { return size<int>(); }\n");
  EXPECT_EQ(apply_advice(), "");
}

TEST_F(Hub, AnEditThatChangesCodeIsDroppedAndTheRestStay) {
  write("size.h", "#pragma once\nint size();\n");
  write("log.h", "#pragma once\n");
  write("hub.h", "#pragma once\n#include \"size.h\"\n#include \"log.h\"\nint hub();\n");
  write("idle.cpp", "#include \"hub.h\"\nint line = size() + hub() + __LINE__;\n");
  write("other.cpp", "#include \"hub.h\"\nint other = hub();\n");
  EXPECT_THAT(apply_advice(),
              testing::AllOf(HasSubstr("-#include \"log.h\""), Not(HasSubstr("-#include \"size.h\""))));
  EXPECT_THAT(run("echo >> hub.h; ripple advise --patch"), Refuses("older than the sources"));
  EXPECT_THAT(run("ripple advise build --patch"), Refuses("ripple extract cpp"));
}

TEST_F(Hub, AnInstalledHeaderIsLeftAloneUnlessAskedFor) {
  write("log.h", "#pragma once\n");
  write("hub.h", "#pragma once\n#include \"log.h\"\nint hub();\n");
  for (const char* name : {"idle.cpp", "other.cpp"})
    write(name, "#include \"hub.h\"\nint f() { return hub(); }\n");
  EXPECT_EQ(apply_advice("install(FILES log.h hub.h DESTINATION include)"), "");
  EXPECT_THAT(apply_advice("install(FILES log.h hub.h DESTINATION include)", "--also-edit hub.h"),
              HasSubstr("-#include \"log.h\""));
  EXPECT_THAT(run("ripple extract includes build && ripple advise"),
              Prints(testing::AllOf(HasSubstr("if it did not depend on"), HasSubstr("may not be possible"))));
}

TEST_F(Hub, AHeaderWhoseIncludersUseDifferentPartsIsSplit) {
  write("hub.h", "#pragma once\nint common();\nstruct Rare { int get(); };\nint use(Rare);\n");
  write("idle.cpp", "#include \"hub.h\"\nint f() { return use({}) + Rare().get(); }\n");
  std::vector<std::string> sources{"idle.cpp"};
  for (int number = 0; number < 6; ++number)
    write(sources.emplace_back(fmt::format("s{}.cpp", number)),
          "#include \"hub.h\"\nint f() { return common(); }\n");
  write_database(sources, "clang++");
  EXPECT_THAT(run("ripple extract cpp . && ripple advise"),
              Prints(HasSubstr("would cost 1 in place of 7\n        move struct Rare, use\n        include "
                               "the new header in idle.cpp;")));
}

TEST_F(Hub, AHeavyIncludeFailsTheGateAndIsNamed) {
  write("hub.h", "#pragma once\n");
  ASSERT_THAT(build_with_cmake("add_compile_options(-ftime-trace)\nadd_library(l idle.cpp other.cpp)",
                               "-DCMAKE_CXX_COMPILER=clang++"),
              Succeeds());
  ASSERT_THAT(run("ripple extract includes build -o old.dot; ripple check build --baseline b.json --update; "
                  "printf '#include <cstddef>\\n#include <regex>\\n' >> hub.h; cmake --build build; ripple "
                  "extract includes build"),
              Succeeds());
  const Outcome outcome = run("ripple check --base old.dot");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, testing::ContainsRegex("1. hub.h now includes [^ ]*/regex, which adds [0-9.]+ MB "
                                                  "to read \\(9[0-9]% of the growth\\).\n +At hub.h:3\n"));
  EXPECT_EQ(run("ripple check --base old.dot --format json").json()["text"]["causes"][0]["location"]["line"],
            3);
  EXPECT_EQ(run("ripple check build --baseline b.json").status, 1);
  EXPECT_THAT(run("ripple check --base old.dot --text-growth-min 100000"), Succeeds());

  for (const std::string measure : {"text", "parse-time"})
    EXPECT_THAT(run("ripple report --top 2 --by " + measure),
                Prints(testing::ContainsRegex("/regex: .* in 2 sources\nhub.h: .* in 2 sources\n")));
}

TEST_F(Hub, AHeaderThatBothCompilersBringIsReadOnce) {
  write("hub.h", "#include <stddef.h>\n#include <stdarg.h>\n");
  ASSERT_THAT(build_with_cmake("add_library(l idle.cpp other.cpp)", "-DCMAKE_CXX_COMPILER=g++"), Succeeds());
  ASSERT_THAT(run("ripple extract includes build && cp build/compile_commands.json . && "
                  "ripple extract includes compile_commands.json -o alone.dot"),
              Succeeds());
  const auto text = run("ripple check --base alone.dot --format json").json()["text"];
  const int gcc_header = std::stoi(run("wc -c < $(g++ -print-file-name=include/stddef.h)").out);
  EXPECT_GT(text["bytes_before"], 0);
  EXPECT_LT(text["bytes_after"].get<int>() - text["bytes_before"].get<int>(), gcc_header);
}

TEST_F(WithCrystal, TheFileThatOpensAModuleFirstDoesNotHoldUpItsUsers) {
  write("base.cr", "module App\n  def self.base\n    ARGV.size\n  end\nend\n");
  write("mid.cr", "module App\n  def self.mid(step = 1)\n    base + step\n  end\nend\n");
  write("user.cr", "def user; App.mid; end\np user\n");
  write("main.cr", "require \"./base\"\nrequire \"./mid\"\nrequire \"./user\"\n");
  ASSERT_THAT(run("ripple extract crystal main.cr && ripple advise --patch | git apply && ripple extract "
                  "crystal main.cr -o old.dot"),
              Succeeds());
  EXPECT_THAT(run("ripple affected old.dot base.cr --mode signature"), Prints("base.cr\nmid.cr\n"));
  EXPECT_THAT(run("printf 'module Extra; end\\nmodule App; include Extra; end\\n' >> base.cr; ripple extract "
                  "crystal main.cr; "
                  "ripple affected --base old.dot --mode signature"),
              Prints(HasSubstr("user.cr")));
}

TEST_F(WithCrystal, APatchDeclaresTheShortestTypesThatCompile) {
  write("cart.cr", "module App\n  class Cart; end\nend\n");
  write("base.cr", "require \"./cart\"\ndef base\n  App::Cart.new\nend\n");
  write("mid.cr",
        "module App\r\n  def self.mid(text = \")\", # )\r\n               n = 1) # Adds.\r\n    base\r\n  "
        "end\r\n  def self.log\r\n    ARGV.empty? ? base : 1\r\n  end\r\nend\r\n");
  write("one.cr", "def one; App.mid; end\np one\n");
  write("two.cr", "def two; App.log; 2; end\np two\n");
  write("main.cr", "require \"./base\"\nrequire \"./mid\"\nrequire \"./one\"\nrequire \"./two\"\n");
  ASSERT_THAT(run("ripple extract crystal main.cr && ripple advise --patch | git apply && ripple extract "
                  "crystal main.cr"),
              Succeeds());
  EXPECT_THAT(read("mid.cr"),
              testing::AllOf(HasSubstr("n = 1) : Cart # Adds.\r\n"), HasSubstr("def self.log : Nil\r\n")));
  EXPECT_THAT(run("ripple affected base.cr --mode signature"), Prints("base.cr\nmid.cr\n"));
}

}  // namespace
}  // namespace ripple
