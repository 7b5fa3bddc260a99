#include "tests/benchmarks/generator.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

class Cache : public Sandbox {
 protected:
  Cache() {
    write("dependencies.dot", generate_dot(Shape::symbols, 2000, 1));
    expected = run(report + " --no-cache").out;
  }

  // Runs the command, which must print `expected`, and asks its trace whether it parsed.
  bool parses(const std::string& command) {
    EXPECT_TRUE(run("rm -rf ../traces; export RIPPLE_TRACE_DIR=../traces; " + command).out == expected)
        << command;
    const nlohmann::json functions = run("ripple trace ../traces --format json").json()["functions"];
    return std::ranges::any_of(functions,
                               [](const nlohmann::json& entry) { return entry["function"] == "parse_dot"; });
  }

  const std::string report = "ripple report --mode signature --format json";
  const std::string entries = "../cache/ripple/graphs";
  std::string expected;
};

TEST_F(Cache, AnUnchangedRepeatParsesNothing) {
  EXPECT_THAT(run("ls ../cache"), Not(Succeeds()));
  EXPECT_TRUE(parses(report));
  EXPECT_FALSE(parses(report));
  EXPECT_FALSE(parses("cp dependencies.dot copy.dot; " + report + " copy.dot"));
  EXPECT_TRUE(parses(report + " --no-cache"));
  for (const std::string& command :
       {report + " - < copy.dot", "mkdir -p parts; cp copy.dot parts; " + report + " parts"}) {
    EXPECT_TRUE(parses(command));
    EXPECT_FALSE(parses(command));
  }
}

TEST_F(Cache, ContentAndOptionsDecideAndTimeStampsDoNot) {
  run(report +
      "; cp -p dependencies.dot old.dot; sed -i 's/returns=/ignored=/' dependencies.dot; touch -r old.dot "
      "dependencies.dot");
  for (const std::string flags : {"", " --edges feeds", " --root .."}) {
    const std::string before = std::exchange(expected, run(report + flags + " --no-cache").out);
    EXPECT_TRUE(parses(report + flags));
    EXPECT_TRUE(expected != before);
  }
}

TEST_F(Cache, DamageNeverChangesAnAnswer) {
  const std::string entry = entries + "/*";
  for (const std::string& damage :
       {"truncate -s 1000 " + entry, "truncate -s 0 " + entry, "echo >> " + entry,
        "printf XXXX | dd of=$(ls " + entry + ") bs=1 seek=9000 conv=notrunc status=none"}) {
    run(report + "; " + damage);
    EXPECT_TRUE(parses(report)) << damage;
    EXPECT_FALSE(parses(report)) << damage;
  }
  run("name=$(ls " + entry + "); rm $name; " + report + " --edges feeds; mv " + entry + " $name");
  EXPECT_TRUE(parses(report));
}

TEST_F(Cache, AFolderThatCannotBeWrittenIsNoError) {
  EXPECT_TRUE(parses("XDG_CACHE_HOME=/proc/none " + report));
  EXPECT_TRUE(parses("(ulimit -f 64; " + report + ") | cat"));
  EXPECT_THAT(run("ls -A " + entries), Prints(""));
}

TEST_F(Cache, RunsAtOnceAgree) {
  write("expected", expected);
  EXPECT_THAT(run("for i in 1 2 3 4 5 6; do " + report + " | cmp - expected 2>&1 & done; wait; ls " +
                  entries + " | wc -l"),
              Prints("1\n"));
}

TEST_F(Cache, ItsSizeIsBoundedAndTheLeastRecentlyUsedGoesFirst) {
  const std::string bounded = "RIPPLE_CACHE_MB=1 " + report;
  run("for i in $(seq 8); do " + bounded + "; sleep 0.01; " + bounded + " --root x$i; sleep 0.01; done");
  EXPECT_LE(std::stoul(run("cat " + entries + "/* | wc -c").out), 1U << 20U);
  EXPECT_FALSE(parses(bounded));
}

TEST_F(Cache, ProgressShowsOnATerminalAfterASecond) {
  if (!has_program("script")) GTEST_SKIP() << "needs script(1) for a terminal";
  const std::string slow = "(sleep 1.5; echo digraph{a}) | ripple report -";
  EXPECT_THAT(run("TERM=xterm script -qec '" + slow + "' /dev/null"),
              Prints(AllOf(HasSubstr("Reading standard input (1 s)"), HasSubstr("\x1b[Ka: 1"))));
}

}  // namespace
}  // namespace ripple
