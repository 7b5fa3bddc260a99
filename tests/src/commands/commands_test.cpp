#include <fmt/format.h>

#include "src/commands/commands.hpp"
#include "tests/benchmarks/generator.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

class Commands : public Sandbox {
 protected:
  Commands() {
    write_graph("dependencies.dot", R"("src/foo.cr" -> "src/bar.cr" -> "src/baz.cr" -> "/usr/lib/int.cr")");
  }
};

TEST_F(Commands, ReportPrintsEachFormat) {
  EXPECT_THAT(run("ripple report"),
              Prints("src/foo.cr: 1\nsrc/bar.cr: 2\nsrc/baz.cr: 3\n\nTotal files: 4\n"));
  EXPECT_THAT(run("ripple report --format csv --top 2 --all"),
              Prints("file,count\nsrc/baz.cr,3\n/usr/lib/int.cr,4\n"));
  EXPECT_THAT(run("ripple report - --format markdown < dependencies.dot"),
              Prints(HasSubstr("| `src/baz.cr` | 3 |\n")));
  EXPECT_EQ(run("ripple report --format json").json()["files"][2],
            (nlohmann::json{{"file", "src/baz.cr"}, {"count", 3}, {"project", true}}));
}

TEST_F(Commands, AFolderOfGraphsIsMerged) {
  write_graph("parts/one.dot", "a -> b");
  write_graph("parts/deep/two.gv", "b -> c");
  EXPECT_THAT(run("ripple report parts --top 1"), Prints("c: 3\n\nTotal files: 3\n"));
  for (int index = 0; index < 80; ++index) {
    write(fmt::format("many/{}.dot", index),
          fmt::format(R"(digraph G {{ bgcolor="#111111"; node [color="#c6c5fe"]; "../{0}" -> "../{1}" }})",
                      index, index + 1));
  }
  EXPECT_THAT(run("ripple report many -j 3 --top 1"), Prints("../80: 81\n\nTotal files: 81\n"));
  EXPECT_THAT(run("echo 'digraph { -> }' > many/9.dot; ripple report many -j 3"),
              Refuses("many/9.dot:1: syntax error"));
  EXPECT_THAT(run("mkdir empty; ripple report empty"), Refuses("empty: this folder has no"));
}

TEST_F(Commands, AffectedTakesNamesFromArgumentsOrStandardInput) {
  const std::string both = "src/bar.cr\nsrc/foo.cr\n";
  EXPECT_THAT(run("ripple affected dependencies.dot ./src/bar.cr"), Prints(both));
  EXPECT_THAT(run("ripple affected dependencies.dot \"$PWD\"/src/bar.cr src/foo.cr"), Prints(both));
  EXPECT_THAT(run(R"(printf '\xef\xbb\xbfsrc\\bar.cr \r\n\r\n' | ripple affected dependencies.dot -)"),
              Prints(both));
  EXPECT_THAT(run(R"(printf 'src/bar.cr\0' | ripple affected -0 dependencies.dot | tr '\0' '\n')"),
              Prints(both));
}

TEST_F(Commands, TheGraphMayBeLeftOutBeforeASourceFile) {
  write("ripple.toml", "graph = 'graph.txt'");
  run("mv dependencies.dot graph.txt; touch notes.md");
  EXPECT_THAT(run("ripple affected src/bar.cr notes.md"), Prints("src/bar.cr\nsrc/foo.cr\n"));
  EXPECT_THAT(run("echo src/foo.cr | ripple affected"), Prints("src/foo.cr\n"));
  for (const char* command :
       {"why {} src/baz.cr src/foo.cr", "explain {} src/baz.cr", "draw {} src/bar.cr", "draw {}"}) {
    EXPECT_THAT(run("ripple " + fmt::format(fmt::runtime(command), "")),
                Prints(run("ripple " + fmt::format(fmt::runtime(command), "graph.txt")).out));
  }
  EXPECT_THAT(run("ripple why graph.txt src/baz.cr"), Refuses("AFFECTED is required"));
}

TEST_F(Commands, AGraphIsToldFromASourceByItsContent) {
  write_graph("dependencies.dot", R"("main.zig" -> "lib.zig")");
  write("lib.zig", "// digraph\n");
  write("other.txt", "\xEF\xBB\xBF// made\ndigraph { x -> \"lib.zig\" }");
  EXPECT_THAT(run("ripple affected lib.zig"), Prints("lib.zig\nmain.zig\n"));
  EXPECT_THAT(run("ripple affected other.txt lib.zig"), Prints("lib.zig\nx\n"));
  EXPECT_THAT(run("touch empty.dot; ripple affected empty.dot lib.zig"), Refuses("there is no graph here"));
}

TEST_F(Commands, AnOptionWithoutEffectSaysSo) {
  write_graph("s.dot",
              R"(x [file="a.cr", inferred=Int32, body=1]; y [file="b.cr", returns=Nil, body=1]; y -> x)");
  write("p.tsbuildinfo", R"({"fileNames": ["./a.ts"], "fileInfos": ["1"]})");
  write("b.dot", R"(digraph mygraph { "//a:x" })");
  for (const auto& [arguments, option] : std::map<std::string, std::string>{
           {"report s.dot --assume-declared x", "--assume-declared"},
           {"summary s.dot --assume-declared y", "--assume-declared"},
           {"report s.dot --edit body", "--edit"},
           {"affected s.dot --base s.dot --mode signature --edit body", "--edit"},
           {"affected s.dot a.cr --count project", "--count"},
           {"why s.dot a.cr b.cr --exclude b.cr", "--exclude"},
           {"draw s.dot --mode floor", "--mode"},
           {"check s.dot --max-mean 9 --file-growth-min 1", "--file-growth-min"},
           {"report p.tsbuildinfo --edges feeds", "--edges"},
           {"report p.tsbuildinfo --dialect plain", "--dialect"},
           {"report b.dot --names label", "--names"}}) {
    const Outcome outcome = run("ripple " + arguments);
    EXPECT_THAT(outcome, Succeeds()) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(option + " has no effect")) << arguments;
  }
  EXPECT_THAT(run("ripple affected s.dot a.cr --base-root ."), Refuses("needs a base"));
  write("ripple.toml", "count = 'project'\nedit = 'body'");
  EXPECT_EQ(run("ripple affected s.dot a.cr").err, "");
}

TEST_F(Commands, AMistypedProjectPatternCannotShortenAList) {
  EXPECT_THAT(run("ripple affected src/baz.cr --project src --project 'tset/**'"),
              Refuses("tset/** matches nothing"));
  EXPECT_THAT(run("mkdir test; ripple affected src/foo.cr --project src --project 'test/**'"),
              Prints("src/foo.cr\n"));
}

TEST_F(Commands, AdviceUsesTheEcosystemsSyntax) {
  const auto advice = [&](const std::string& settings, const std::string& ending) {
    write_graph(
        "g.dot",
        fmt::format(R"({0} a [file="a{1}"]; b [file="b{1}", inferred=T]; c [file="c{1}"]; c -> b -> a)",
                    settings, ending));
    return run("ripple advise g.dot --mode signature").out;
  };
  EXPECT_THAT(advice("", ".cr"), HasSubstr("add `: T` to b"));
  EXPECT_THAT(advice("", ".py"), HasSubstr("add ` -> T` to b"));
  EXPECT_THAT(advice("", ".x"), HasSubstr("declare that b returns T"));
  EXPECT_THAT(advice(R"(return_syntax=" :: {}";)", ".x"), HasSubstr("add ` :: T` to b"));
}

TEST_F(Commands, MistakesGetTheNextStep) {
  EXPECT_THAT(run("ripple affected dependencies.dot </dev/null"),
              Refuses("dependencies.dot is taken as the graph"));
  EXPECT_THAT(run("ripple check --baseline saved.json"), Refuses("--update"));
  EXPECT_THAT(run("ripple sumary"), Refuses("report, summary,"));
  EXPECT_THAT(run("ripple extract main.cr"), Refuses("crystal, cpp, includes"));
  EXPECT_THAT(run("ripple extract includes ."), Refuses("CMAKE_EXPORT_COMPILE_COMMANDS"));
  EXPECT_THAT(run("ripple report -o report.pdf"), Refuses(".html"));
}

TEST_F(Commands, AMistypedNameGetsTheNearestOnes) {
  EXPECT_THAT(run("ripple affected dependencies.dot src/Foo.cr"), Refuses("Did you mean src/foo.cr"));
  EXPECT_THAT(run("ripple why dependencies.dot src/fooo.cr src/bar.cr"), Refuses("Did you mean src/foo.cr"));
}

TEST_F(Commands, WhyExitsWithOneWhenThereIsNoChain) {
  EXPECT_THAT(run("ripple why dependencies.dot src/baz.cr src/foo.cr"),
              Prints(HasSubstr("\n  src/baz.cr\n  src/bar.cr\n  src/foo.cr\n")));
  const Outcome spared = run("ripple why dependencies.dot src/foo.cr src/baz.cr --format json");
  EXPECT_EQ(spared.status, 1);
  EXPECT_EQ(spared.json()["affected"], false);
}

TEST_F(Commands, SummarySaysWhenMostFilesFormOneCycle) {
  EXPECT_THAT(run("ripple summary"), Prints(HasSubstr("No files form a cycle")));
  write_graph("ring.dot", "a -> b -> c -> a; d -> a");
  EXPECT_THAT(run("ripple summary ring.dot"), Prints(HasSubstr("because they form one cycle: 3 of these 4")));
  EXPECT_EQ(run("ripple summary ring.dot --format json").json()["modes"][0]["mean"], 3.25);
  EXPECT_THAT(run("ripple cycles ring.dot"),
              Prints("Cycle 1: 3 files\nOne loop: a -> b -> c -> a\n  a\n  b\n  c\n"));
}

TEST_F(Commands, TheNearestConfigFileSetsTheRootAndFlagsOverrideIt) {
  write("ripple.toml",
        "\xEF\xBB\xBFgraph = 'dependencies.dot'\r\nexclude = ['src/foo.cr']\r\nmode = \"floor\"\r\n");
  EXPECT_THAT(run("mkdir src; cd src; ripple report"),
              Prints("src/bar.cr: 2\nsrc/baz.cr: 2\n\nTotal files: 4\n"));
  EXPECT_THAT(run("cd src; ripple affected ../dependencies.dot baz.cr --mode file --exclude src/bar.cr"),
              Prints("src/baz.cr\nsrc/foo.cr\n"));
}

TEST_F(Commands, MistakesInTheConfigFileNameTheirLine) {
  for (const auto& [text, message] :
       std::map<std::string, std::string>{{"\nprojects = []", "ripple.toml:2: unknown key `projects`"},
                                          {"mode = 'fast'", "ripple.toml:1: `mode`"},
                                          {"project = [1]", "ripple.toml:1: `project`"},
                                          {"jobs = -1", "ripple.toml:1: `jobs`"},
                                          {"\n\nmode = file", "ripple.toml:3: this is not valid TOML"}}) {
    write("ripple.toml", text);
    EXPECT_THAT(run("ripple report"), Refuses(message));
  }
}

TEST_F(Commands, AbsoluteNamesMatchARootBehindASymbolicLink) {
  write_graph("absolute.dot", fmt::format(R"("{}/a.c" -> "{}/link/a.h")", folder, home.native()));
  EXPECT_THAT(run("ln -s work ../link; cd ../link; ripple affected absolute.dot a.h"), Prints("a.c\na.h\n"));
}

TEST_F(Commands, BadUsageAndBadFilesExitWithTwo) {
  EXPECT_THAT(run("ripple"), Refuses("ripple --help"));
  EXPECT_THAT(run("ripple report --mode fast"), Refuses("file, function, signature, floor"));
  EXPECT_THAT(run("ripple report --top -3"), Refuses("whole number"));
  EXPECT_THAT(run("ripple report --mode signature"), Refuses("needs a graph of symbols"));
  EXPECT_THAT(run("ripple report gone.dot"), Refuses("gone.dot: cannot read"));
  EXPECT_THAT(run("head -c 30 dependencies.dot | ripple report -"), Refuses("standard input:2:"));
  EXPECT_THAT(run("truncate -s 3G huge.dot; ripple report huge.dot"), Refuses("2 GiB"));
  EXPECT_THAT(run("ripple report > /dev/full"), Refuses("cannot write"));
}

TEST_F(Commands, AClosedPipeIsQuiet) {
  write("large.dot", generate_dot(Shape::monorepo, 8000, 1));
  const Outcome outcome = run("set -o pipefail; ripple report large.dot | head -n 1");
  EXPECT_THAT(outcome, Succeeds());
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Commands, ColourIsForTerminalsOnly) {
  if (!has_program("script")) GTEST_SKIP() << "needs script(1) for a terminal";
  EXPECT_THAT(run("TERM=xterm NO_COLOR= script -qec 'ripple summary' /dev/null"), Prints(HasSubstr("\x1b[")));
  EXPECT_THAT(run("TERM=xterm NO_COLOR=1 script -qec 'ripple summary' /dev/null"),
              Prints(Not(HasSubstr("\x1b["))));
  EXPECT_THAT(run("TERM=xterm ripple summary"), Prints(Not(HasSubstr("\x1b["))));
}

TEST_F(Commands, EachHelpHasAnExample) {
  for (const Command& command : ripple_program().subcommands) {
    EXPECT_THAT(run("ripple " + command.name + " --help"),
                Prints(HasSubstr("Example:\n  ripple " + command.name)));
  }
}

TEST_F(Commands, MintGivesTheReferenceReports) {
  const std::string mint = reference_data("graphs/mint");
  if (mint.empty()) GTEST_SKIP() << "the reference graphs are not here";
  for (const auto& [arguments, expected] :
       std::map<std::string, std::string>{{"", "file"},
                                          {"symbols.dot", "file"},
                                          {"symbols.dot --mode function", "function"},
                                          {"symbols.dot --mode signature", "signature"},
                                          {"symbols.dot --mode signature --edit body", "signature-body"},
                                          {"symbols.dot --mode floor", "floor"}}) {
    EXPECT_THAT(
        run(fmt::format("cd '{}' && ripple report {} | cmp - expected-{}.txt", mint, arguments, expected)),
        Succeeds());
  }
}

}  // namespace
}  // namespace ripple
