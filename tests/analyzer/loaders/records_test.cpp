#include <fmt/format.h>

#include "analyzer/loaders/builds/depfile.hpp"
#include "analyzer/loaders/builds/ninja_deps.hpp"
#include "analyzer/loaders/files.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

TEST(Depfile, ReadsTheCompilersEscapes) {
  const auto rules = parse_depfile(
      "# note\ne\\ x.o b.d: e.c a\\ b.h c\\#d.h \\\n e$$f.h g:h.h k\\l.h C:\\x\\\\\\ y.h\n\ng:h.h:\nz.o : "
      "z.c",
      "x.d");
  ASSERT_EQ(rules.size(), 2);
  EXPECT_THAT(rules[0].targets, ElementsAre("e x.o", "b.d"));
  EXPECT_THAT(rules[0].inputs,
              ElementsAre("e.c", "a b.h", "c#d.h", "e$f.h", "g:h.h", "k\\l.h", "C:\\x\\ y.h"));
  EXPECT_THAT(rules[1].inputs, ElementsAre("z.c"));
  EXPECT_THAT(error_of([] { (void)parse_depfile("a.o: a.c\nimport std.stdio;\n", "x.d"); }),
              HasSubstr("x.d:2: this is not a depfile"));
}

std::string words(std::initializer_list<std::uint32_t> values) {
  return {reinterpret_cast<const char*>(values.begin()), values.size() * sizeof(std::uint32_t)};
}

TEST(NinjaDeps, TheLastWholeRecordWins) {
  const std::string first = "# ninjadeps\n" + words({4, 8}) + std::string("a.o\0", 4) + words({~0U, 8}) +
                            std::string("a.c\0", 4) + words({~1U, 8}) + "ab.h" +
                            words({~2U, 0x80000010, 0, 9, 9, 1});
  const std::string second = words({0x80000014, 0, 9, 9, 1, 2});
  EXPECT_THAT(parse_ninja_deps(first, "").paths, ElementsAre("a.o", "a.c", "ab.h"));
  EXPECT_THAT(parse_ninja_deps(first + second, "").inputs[0], ElementsAre(1, 2));
  for (std::size_t kept = 0; kept < second.size(); ++kept) {
    EXPECT_THAT(parse_ninja_deps(first + second.substr(0, kept), "").inputs[0], ElementsAre(1));
  }
  EXPECT_THAT(error_of([&] {
                (void)parse_ninja_deps(first + words({0x80000010, 7, 9, 9, 1}) + second, "log");
              }),
              HasSubstr("damaged"));
  EXPECT_THAT(error_of([] { (void)parse_ninja_deps("# ninjadeps\n" + words({9}), "log"); }),
              HasSubstr("version 9"));
}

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
  const std::string records = reference_data("records/typescript");
  if (records.empty()) GTEST_SKIP() << "the reference records are not here";
  for (const std::string& path : files_below(records, {"truth.json"})) {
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

}  // namespace
}  // namespace ripple
