#include <fmt/format.h>

#include "analyzer/loaders/io/digest.hpp"
#include "tests/benchmarks/generator.hpp"
#include "tests/support/git_sandbox.hpp"

namespace ripple {
namespace {

class Gaps : public WithGit {
 protected:
  static std::string unbuilt(const std::string& files) {
    return R"(gap [kind=gap, gap="not-built", reason="not built", remedy="Build it."]; {)" + files +
           "} -> gap;";
  }

  // `count` sources, of which the first `users` include h.
  static std::string sources(int count, int users) {
    std::string statements = "h;";
    for (int index = 0; index < count; ++index)
      statements += fmt::format("s{} -> {};", index, index < users ? "h" : "other");
    return statements;
  }
};

TEST_F(Gaps, EveryListingHasTheirFilesAndSaysWhy) {
  write_graph("dependencies.dot", "a -> h; user -> b; c;" + unbuilt("b"));
  const Outcome outcome = run("ripple affected h");
  EXPECT_THAT(outcome, Prints("a\nb\nh\nuser\n"));
  EXPECT_THAT(outcome.err, HasSubstr("b: not built. Build it."));
  const nlohmann::json json = run("ripple affected h --format json").json();
  EXPECT_FALSE(json["affected"][0].contains("gap"));
  EXPECT_EQ(json["gaps"][json["affected"][3]["gap"].get<std::size_t>()]["files"], nlohmann::json{"b"});
  EXPECT_THAT(run("ripple why h user"),
              Prints(AllOf(HasSubstr("may affect user"), HasSubstr("may depend on anything"))));
  EXPECT_EQ(run("ripple why h c").status, 1);
  EXPECT_THAT(run("ripple affected h --known-only"), Prints("a\nh\n"));
}

TEST_F(Gaps, AnIncompleteGraphGivesNoListNoDenialAndNoPass) {
  write("ninja.dot", R"(digraph ninja { rankdir=LR 1 [label=a] 2 [label=b] 1 -> 2 })");
  write("requires.dot", "digraph G {\n  \"b.cr\" -> \"a.cr\"\n}");
  write_graph("empty.dot", "");
  for (const std::string command :
       {"affected ninja.dot a", "why ninja.dot b a", "check ninja.dot --base ninja.dot",
        "affected requires.dot a.cr", "affected empty.dot --since HEAD", "check empty.dot --max-mean 1"}) {
    commit();
    EXPECT_THAT(run("ripple " + command), Refuses("--known-only")) << command;
    EXPECT_LE(run("ripple " + command + " --known-only").status, 1) << command;
  }
  EXPECT_THAT(run("ripple why ninja.dot a b"), Succeeds());
}

TEST_F(Gaps, EveryFormatShowsThoseOfBothGraphs) {
  write_graph("old.dot", R"(caveat="lacks plugins"; a -> h)");
  write_graph("new/1.dot", R"(caveat="lacks one"; a -> h)");
  write_graph("new/2.dot", R"(caveat="lacks two"; b -> h)");
  const auto shows_both = AllOf(HasSubstr("lacks one"), HasSubstr("lacks two"));
  for (const std::string format : {"text", "json", "markdown", "github", "sarif", "junit"})
    EXPECT_THAT(run("ripple check new --base old.dot --format " + format),
                Prints(AllOf(shows_both, HasSubstr("lacks plugins"))))
        << format;
  for (const std::string command :
       {"report new", "report new --format csv", "report new --format markdown", "report new --format html",
        "summary new", "cycles new", "advise new", "explain new h", "why new h a", "draw new",
        "affected new h --format json"})
    EXPECT_THAT(run("ripple " + command), Prints(shows_both)) << command;
  for (const std::string baseline : {"saved.txt", "saved.json"}) {
    run("ripple report old.dot -o " + baseline);
    EXPECT_THAT(run("ripple check new --baseline " + baseline),
                Prints(HasSubstr("in the base, lacks plugins")));
  }
}

TEST_F(Gaps, SurviveTheCache) {
  write("dependencies.dot", generate_dot(Shape::monorepo, 2000, 1) +
                                "digraph { flat=true; sources=\"*.x\"; a;" + unbuilt("b") + '}');
  const Outcome first = run("ripple affected a --format json");
  EXPECT_EQ(first.json()["affected"].size(), 2);
  EXPECT_THAT(run("ls ../cache/ripple/graphs | wc -l"), Prints("1\n"));
  EXPECT_THAT(run("ripple affected a --format json"), Prints(first.out));
}

TEST_F(Gaps, ACheckComparesWhatBothSidesKnow) {
  const auto check = [&](const std::string& before, const std::string& after) {
    write_graph("old.dot", before);
    write_graph("new.dot", after);
    Outcome with_graph = run("ripple check new.dot --base old.dot");
    EXPECT_EQ(run("ripple report old.dot -o old.json; ripple check new.dot --baseline old.json").status,
              with_graph.status)
        << with_graph;
    return with_graph;
  };
  const std::string six = "x0 x1 x2 x3 x4 x5";
  const std::string six_built = '{' + six + "} -> h;";
  EXPECT_THAT(check(sources(80, 1) + unbuilt(six), sources(80, 1) + six_built),
              Prints(HasSubstr("Gaps leave 6 files out")));
  EXPECT_EQ(check(sources(80, 1) + unbuilt(six), sources(80, 9) + six_built).status, 1);
  EXPECT_THAT(check(sources(20, 1) + unbuilt(six), sources(20, 1) + six_built),
              Refuses("too little is known"));
  EXPECT_THAT(check(sources(20, 1) + six, sources(20, 1) + unbuilt(six)), Refuses("Build it."));
  EXPECT_THAT(run("ripple check new.dot --baseline fresh.json --update; ls fresh.json"),
              Refuses("too little is known"));
  EXPECT_THAT(run("ripple report new.dot > saved.txt; ripple check old.dot --baseline saved.txt"),
              Refuses("not built"));
}

TEST_F(Gaps, AFileThatWasEditedSinceTheGraphWasMadeIsListed) {
  for (const char* name : {"a", "b", "c"}) write(name, "text\n");
  write_graph("dependencies.dot", fmt::format(R"(a -> h; b [digest="{}"]; c)", content_digest("text\n")));
  EXPECT_THAT(run("touch -d tomorrow b; ripple affected h"), Prints("a\nh\n"));
  EXPECT_THAT(run(R"(printf '\xef\xbb\xbftext\r\n' > b; ripple affected h)"), Prints("a\nh\n"));
  EXPECT_THAT(run("echo other > b; touch -d yesterday b; ripple affected h"), Prints("a\nb\nh\n"));
  EXPECT_THAT(run("touch -d tomorrow c; ripple affected h"), Prints("a\nb\nc\nh\n"));
  EXPECT_THAT(run("cp -p dependencies.dot old.dot; touch -d '2 days' dependencies.dot; ripple affected h "
                  "--base old.dot"),
              Prints("a\nb\nh\n"));
}

TEST_F(Gaps, ANewFileListsItselfAndStandsForItsNamesakes) {
  run("mkdir base lib lib/util; touch a.c b.c base/cfg.h main.ts lib/util/index.ts");
  write_graph("dependencies.dot", R"("a.c" -> "base/cfg.h"; "b.c"; "main.ts" -> "lib/util/index.ts")");
  commit();
  const auto after_adding = [&](const std::string& name) {
    return run("git clean -fdq; mkdir over; touch " + name + "; ripple affected --since HEAD");
  };
  EXPECT_THAT(after_adding("NOTES.md"), Prints(""));
  EXPECT_THAT(after_adding("over/b.c x.cpp"), Prints("over/b.c\nx.cpp\n"));
  EXPECT_THAT(after_adding("lib/util.ts"), Prints("lib/util.ts\nlib/util/index.ts\nmain.ts\n"));
  EXPECT_THAT(after_adding("over/cfg.h"), Prints("a.c\nbase/cfg.h\nover/cfg.h\n"));
  write("b.c", "#if __has_include(<sys/opt.h>) // not \"data_x.h\"\n#endif\n");
  EXPECT_THAT(run("touch opt.h x.h dependencies.dot; ripple affected opt.h"), Prints("b.c\nopt.h\n"));
  EXPECT_THAT(run("ripple affected x.h"), Prints("x.h\n"));
  EXPECT_THAT(run("ripple why over/cfg.h a.c"), Prints(HasSubstr("may be found in its place")));
}

TEST_F(Gaps, AnUnexplainedFileMayBeWhatGeneratedFilesAreMadeFrom) {
  run("echo gen > .gitignore; mkdir gen; touch a.c b.c gen/table.h table.csv");
  write_graph("dependencies.dot", R"("a.c" -> "gen/table.h"; "b.c")");
  EXPECT_THAT(run("ripple affected table.csv"), Prints("a.c\ngen/table.h\n"));
  EXPECT_THAT(run("ripple affected .gitignore"), Prints(""));
}

TEST_F(Gaps, AGraphMaySpellAFileInAnotherCaseThanTheDisk) {
  run("touch a.c util.h");
  write_graph("dependencies.dot", R"("a.c" -> "Util.h")");
  EXPECT_THAT(run("ripple affected util.h").lines(), testing::Contains("a.c"));
}

TEST_F(Gaps, AFolderGivesEveryEcosystemInIt) {
  run("touch a.c a.h x.cr y.cr; gcc -MMD -include a.h -c a.c");
  write(
      "web/p.tsbuildinfo",
      R"({"fileNames": ["./a.ts", "./b.ts"], "fileInfos": ["1", "2"], "fileIdsList": [[1]], "referencedMap": [[2, 1]]})");
  write_graph("crystal.dot", R"("x.cr" -> "y.cr")");
  write_graph("diagram.dot", R"(box -> "a.h")");
  write("sketch.dot", "graph { a -- b }");
  EXPECT_THAT(run("ripple affected . a.h web/a.ts y.cr"),
              Prints("a.c\na.h\nweb/a.ts\nweb/b.ts\nx.cr\ny.cr\n"));
}

}  // namespace
}  // namespace ripple
