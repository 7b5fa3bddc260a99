#include <fmt/format.h>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

class TypeScript : public Sandbox {
 protected:
  // main imports price, which imports money. `infos` replaces entries of fileInfos by index.
  void write_info(const std::string& name, const std::map<std::size_t, nlohmann::json>& infos,
                  bool money_imports_alone = false) {
    nlohmann::json info = nlohmann::json::parse(R"({"version": "5.9.3",
      "fileNames": ["lib.d.ts", "../money.ts", "../price.ts", "../main.ts", "../alone.ts", "../globals.d.ts"],
      "fileInfos": ["l", {"version": "1", "signature": "s"}, "p", "m", {"version": "1", "signature": "a"}, {"version": "g", "affectsGlobalScope": true}],
      "fileIdsList": [[2], [3]], "referencedMap": [[3, 1], [4, 2]]})");
    for (const auto& [index, entry] : infos) info["fileInfos"][index] = entry;
    if (money_imports_alone) info["referencedMap"] = nlohmann::json::parse("[[3, 1], [4, 2], [2, 3]]");
    if (money_imports_alone) info["fileIdsList"].push_back({5});
    write(name, info.dump());
  }

  Names rechecked() {
    return run("ripple affected dist/new.tsbuildinfo --base ../old.tsbuildinfo --mode signature").lines();
  }
};

TEST_F(TypeScript, ListsWhatTscChecksAgain) {
  write_info("../old.tsbuildinfo", {});
  write_info("dist/new.tsbuildinfo", {{1, {{"version", "2"}, {"signature", "s"}}}});
  EXPECT_THAT(rechecked(), ElementsAre("money.ts"));
  write_info("dist/new.tsbuildinfo", {}, true);
  EXPECT_THAT(rechecked(), ElementsAre("money.ts"));
  write_info("dist/new.tsbuildinfo", {{1, {{"version", "2"}, {"signature", "t"}}}});
  EXPECT_THAT(rechecked(), ElementsAre("main.ts", "money.ts", "price.ts"));
  write_info("dist/new.tsbuildinfo", {{5, {{"version", "h"}, {"affectsGlobalScope", true}}}});
  EXPECT_EQ(rechecked().size(), 5);
  EXPECT_THAT(run("ripple affected dist/new.tsbuildinfo money.ts --mode signature --edit body"),
              Prints("money.ts\n"));
}

TEST_F(TypeScript, RefusesWhatHasNoGraph) {
  write("plain.tsbuildinfo", R"({"root": ["./a.ts"], "version": "5.9.3"})");
  EXPECT_THAT(run("ripple report plain.tsbuildinfo"), Refuses("tsc --incremental"));
  write("bad.tsbuildinfo",
        R"({"fileNames": ["a.ts"], "fileInfos": ["1"], "fileIdsList": [[2]], "referencedMap": [[1, 1]]})");
  EXPECT_THAT(run("ripple report bad.tsbuildinfo"), Refuses("damaged"));
  EXPECT_THAT(run("head -c 20 bad.tsbuildinfo | ripple report -"),
              Refuses("standard input:1: this is not valid JSON"));
}

TEST_F(TypeScript, RealBuildsGiveTheRecordedSets) {
  const std::vector<std::string> series =
      files_below(source_dir + "/tests/fixtures/typescript", {"truth.json"});
  ASSERT_EQ(series.size(), 9);
  for (const std::string& path : series) {
    const nlohmann::json truth = nlohmann::json::parse(read_text(path));
    const std::string place = std::filesystem::path(path).parent_path();
    std::string previous;
    for (const auto& [step, facts] : truth.items()) {
      const std::string base = std::exchange(previous, step);
      if (base.empty()) continue;
      Names expected;
      for (const std::string name : facts["rechecked"]) expected.insert("src/" + name);
      const Names listed =
          run(fmt::format("cd {}; ripple affected {}.tsbuildinfo --base {}.tsbuildinfo --mode signature",
                          place, step, base))
              .lines();
      EXPECT_THAT(listed, testing::IsSupersetOf(expected)) << place << ' ' << step;
      EXPECT_TRUE(listed == expected || place.find("/4.") != std::string::npos) << place << ' ' << step;
    }
  }
}

TEST_F(TypeScript, ReportsSpeakOfFilesAndNotOfTheirNodes) {
  write_info("dist/old.tsbuildinfo", {});
  write_info("dist/new.tsbuildinfo", {}, true);
  write("ripple.toml", "[check]\nfile_growth_min = 1");
  EXPECT_THAT(run("ripple summary dist/new.tsbuildinfo; ripple advise dist/new.tsbuildinfo").out,
              AllOf(HasSubstr("did not depend on"), Not(HasSubstr("symbols")), Not(HasSubstr("(imports)"))));
  EXPECT_THAT(run("ripple check dist/new.tsbuildinfo --base dist/old.tsbuildinfo --mode signature").out,
              AllOf(HasSubstr("1. money.ts now depends on alone.ts, which adds 3 files (100%"),
                    Not(HasSubstr("\n2. "))));
}

// zoo uses animals, which uses core. Each writes its declarations in another way.
class ProjectReferences : public Sandbox {
 protected:
  void SetUp() override {
    if (!has_program("tsc")) GTEST_SKIP() << "needs node-typescript";
    const auto configure = [&](const std::string& name, const std::string& options, const std::string& uses) {
      write(
          name + "/tsconfig.json",
          fmt::format(
              R"({{"compilerOptions": {{"composite": true, "skipLibCheck": true, "lib": ["es5"], "types": [], {}}}, "include": ["src"], "references": [{}]}})",
              options, uses.empty() ? "" : R"({"path": "../)" + uses + "\"}"));
    };
    configure("core", R"("outDir": "dist", "rootDir": "src")", "");
    configure("animals", R"("outDir": "js", "declarationDir": "types")", "core");
    configure("zoo", R"("outDir": "../out/zoo")", "animals");
    write("core/src/id.ts", "export const id = 1;");
    write("core/src/spare.ts", "export const spare = 1;");
    write("animals/src/dog.ts", "import {id} from '../../core/src/id'; export const dog = {id: id + id};");
    write("zoo/src/zoo.ts", "import {dog} from '../../animals/src/dog'; export const zoo = [dog];");
    write("zoo/src/globals.d.ts", "declare const OPEN: boolean;");
    ASSERT_THAT(run("tsc -b zoo"), Succeeds());
  }
};

TEST_F(ProjectReferences, AChangeCrossesProjectsAsItDoesInTsc) {
  const Names all{"animals/src/dog.ts", "core/src/id.ts", "zoo/src/zoo.ts"};
  EXPECT_EQ(run("ripple affected . core/src/id.ts").lines(), all);
  EXPECT_THAT(run("ripple affected . zoo/src/globals.d.ts"),
              Prints("zoo/src/globals.d.ts\nzoo/src/zoo.ts\n"));
  EXPECT_THAT(run("ripple report ."), Prints(Not(HasSubstr("dog.d.ts"))));

  run("cp -a . ../old; sleep 0.05; echo 'export const id = \"a\";' > core/src/id.ts");
  Names emitted;
  for (const std::string& line : run("tsc -b zoo --listEmittedFiles").lines()) {
    for (const std::string& source : all) {
      if (line.ends_with(replaced(base_name(source), ".ts", ".js"))) emitted.insert(source);
    }
  }
  EXPECT_EQ(emitted, all);
  for (const std::string base : {"../old", "../old --base-root ../old"})
    EXPECT_EQ(run("ripple affected . --mode signature --base " + base).lines(), emitted) << base;
}

TEST_F(ProjectReferences, AnEditAfterTheBuildIsSeenByItsContent) {
  EXPECT_THAT(run("touch -d tomorrow zoo/src/zoo.ts; ripple affected . core/src/spare.ts"),
              Prints("core/src/spare.ts\n"));
  EXPECT_THAT(
      run("echo \"import '../../core/src/spare';\" >> zoo/src/zoo.ts; touch -d yesterday zoo/src/zoo.ts;"
          "ripple affected . core/src/spare.ts"),
      Prints("core/src/spare.ts\nzoo/src/zoo.ts\n"));
}

TEST_F(ProjectReferences, WhatReachesFilesWithoutAnImportIsFollowed) {
  const auto lists_zoo = [&](const std::string& change, const std::string& name) {
    return run(change + "; ripple affected . " + name).lines().contains("zoo/src/zoo.ts");
  };
  EXPECT_FALSE(lists_zoo("echo 'export const n = 1' > core/src/n.ts", "core/src/n.ts"));
  EXPECT_TRUE(lists_zoo("echo 'declare const n: 1' > core/src/n.ts", "core/src/n.ts"));
  EXPECT_TRUE(lists_zoo(
      "rm core/src/n.ts; echo {} > base.json; sed -i 's#^{#{\"extends\": \"../base\",#' zoo/tsconfig.json",
      "base.json"));
  EXPECT_THAT(
      run(R"(printf '// \xe9\n//# sourceMappingURL=x.map\n' >> core/src/spare.ts; tsc -b zoo; ripple report .)")
          .err,
      IsEmpty());
  EXPECT_THAT(
      run("mkdir tool; echo {} > tool/tsconfig.json; touch tool/t.ts; ripple affected . core/src/spare.ts"),
      Prints("core/src/spare.ts\ntool/t.ts\n"));
}

TEST_F(ProjectReferences, APackagesSettingsReachItAndItsUsers) {
  const Names users{"animals/src/dog.ts", "zoo/src/zoo.ts"};
  for (const std::string arguments :
       {"animals/tsconfig.json", "animals/package.json", "animals/tsconfig.json --base . --mode signature"})
    EXPECT_EQ(run("ripple affected . " + arguments).lines(), users) << arguments;
  run(R"(mkdir -p node_modules; ln -s ../animals node_modules/animals; sed -i 's#^{#{"extends": "animals/tsconfig.json",#' core/tsconfig.json)");
  EXPECT_THAT(run("ripple affected . animals/tsconfig.json").lines(), testing::Contains("core/src/id.ts"));
}

TEST_F(ProjectReferences, JsonAndBuildInfoInOddPlacesAreFound) {
  write("core/src/data.json", "{}");
  write("zoo/src/zoo.ts", "import * as data from 'core/dist/data.json'; export const zoo = [data];");
  ASSERT_THAT(
      run(R"(sed -i 's#"composite#"resolveJsonModule": true, "module": "commonjs", &#; s#\["src"\]#["src", "src/*.json"]#' core/tsconfig.json zoo/tsconfig.json
    sed -i 's#"composite#"tsBuildInfoFile": "node_modules/.tmp/zoo.tsbuildinfo", &#' zoo/tsconfig.json; mkdir zoo/node_modules; ln -s ../../core zoo/node_modules/core
    sed -i 's#{"path"#{"path": "../core"}, &#' zoo/tsconfig.json; rm -r out; tsc -b zoo)"),
      Succeeds());
  const Outcome outcome = run("ripple affected . core/src/data.json");
  EXPECT_THAT(outcome, Prints("core/src/data.json\nzoo/src/zoo.ts\n"));
  EXPECT_THAT(outcome.err, IsEmpty());
}

TEST_F(ProjectReferences, AProjectThatIsNotIncrementalIsAGap) {
  EXPECT_THAT(
      run(R"(echo '{"root": [], "version": "5.9.3"}' > $(find out -name '*.tsbuildinfo'); ripple affected . core/src/spare.ts)"),
      Prints(HasSubstr("zoo/src/zoo.ts")));
}

TEST_F(ProjectReferences, OneProjectAloneIsNotTakenForAll) {
  run("sed -i 's#\"references#/* a, */ \"references#; s/]}$/,],}/' zoo/tsconfig.json");
  const Names all{"animals/src/dog.ts", "core/src/id.ts", "zoo/src/zoo.ts"};
  for (const std::string graph : {"core", "animals", "out/zoo", "$(find core -name '*.tsbuildinfo')"}) {
    EXPECT_THAT(run("ripple affected " + graph + " core/src/id.ts").lines(), testing::IsSupersetOf(all))
        << graph;
    EXPECT_THAT(run(fmt::format("ripple check --base {0} {0}", graph)),
                Refuses("give the folder that holds all"))
        << graph;
  }
  EXPECT_THAT(run("ripple affected $(find . -name '*.tsbuildinfo') core/src/id.ts"),
              Refuses("give the folder"));
}

}  // namespace
}  // namespace ripple
