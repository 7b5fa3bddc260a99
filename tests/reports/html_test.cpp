// The page in a real browser. Starting one is the main cost, so each test covers a whole theme.
#include <fmt/format.h>

#include "reports/format/wording.hpp"
#include "reports/html/html_report.hpp"
#include "tests/benchmarks/generator.hpp"
#include "tests/reports/browser.hpp"
#include "tests/support/git_sandbox.hpp"
#include "tests/support/plain_model.hpp"

namespace ripple {
namespace {

using testing::Each;
using testing::SizeIs;
using testing::StartsWith;

class InBrowser : public WithGit {
 protected:
  void SetUp() override {
    if (!has_program("chromium")) GTEST_SKIP() << "needs chromium";
    page = std::make_unique<Browser>(home);
  }

  void show(const std::string& html) {
    write("../page.html", html);
    page->open("file://" + (home / "page.html").native());
    EXPECT_THAT(page->text("body"), Not(testing::ContainsRegex("undefined|NaN|Infinity")));
  }

  void show_report(const std::string& arguments = "") {
    const Outcome outcome = run("ripple report --format html " + arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    show(outcome.out);
  }

  void use_sample(const std::string& name) const {
    ASSERT_THAT(run(fmt::format("cp '{}/samples/{}/dependencies.dot' .", source_dir, name)), Succeeds());
  }

  void choose_mode(const std::string& name) { page->click(fmt::format("[data-key='page {}']", name)); }

  // The counts in the column that the table of files is sorted by.
  Counts counts_in_table() {
    return page->evaluate(R"(Object.fromEntries(all('#file-table tbody tr').map((row) =>
      [row.querySelector('.name').textContent, Number(row.querySelector('.number:not(.minor)').textContent)])))");
  }

  [[nodiscard]] Counts counts_in_report(const std::string& flags) const {
    const nlohmann::json report = run("ripple report --format json " + flags).json();
    Counts counts;
    for (const nlohmann::json& row : report["files"]) counts[row["file"]] = row["count"];
    return counts;
  }

  void expect_details_to_list_what_their_command_does() {
    if (page->texts("#affected .more").size() == 1) page->click("#affected .more");
    const std::vector<std::string> listed = page->texts("#detail-title .name, #affected summary .name");
    EXPECT_EQ(Names(listed.begin(), listed.end()), run(page->text("dialog .command code")).lines());
  }

  void expect_figures_of_commands(const std::string& mode, const nlohmann::json& summary) {
    SCOPED_TRACE(mode);
    EXPECT_EQ(page->text("#typical .figure"), grouped_tenths(summary["mean"]) + " files");
    EXPECT_EQ(counts_in_table(), counts_in_report("--mode " + mode));
    EXPECT_EQ(page->text("#worst-files li:first-child b"), grouped(summary["max"]));
    EXPECT_THAT(page->text("#folder-facts"), HasSubstr("total " + grouped(summary["total"])));
    const nlohmann::json worst =
        run("ripple report --by folder --format json --mode " + mode).json()["folders"].back();
    EXPECT_EQ(page->text("#worst-folders li:first-child a"), worst["folder"]);
    EXPECT_EQ(page->texts("#worst-folders li:first-child b, .tile:first-child b"),
              std::vector(2, grouped(worst["total"])));
  }

  std::unique_ptr<Browser> page;
};

TEST_F(InBrowser, EveryPartFollowsTheModeAndAgreesWithTheCommands) {
  use_sample("formatter");
  show_report("--title Formatter");
  EXPECT_EQ(page->text("#title"), "Formatter");
  for (const std::string card : {"#typical", "#waste", "#first-step", "#worst-files", "#worst-folders"})
    EXPECT_TRUE(page->shows(card)) << card;
  EXPECT_THAT(page->text("#first-step"), HasSubstr("Add : String::Builder to"));

  const nlohmann::json modes = run("ripple summary --format json").json()["modes"];
  const std::vector<std::string> names = page->texts("#modes .mode");
  ASSERT_THAT(names, ElementsAre("file", "function", "signature", "signature --edit body", "floor"));
  EXPECT_EQ(page->text("#waste .figure"), percentage(modes[2]["saving"]));
  for (std::size_t index = 0; index < names.size(); ++index) {
    choose_mode(names[index]);
    expect_figures_of_commands(names[index], modes[index]);
    page->click("#worst-files a");
    expect_details_to_list_what_their_command_does();
    page->click("#close");
  }

  choose_mode("file");
  const nlohmann::json advice = run(page->texts("#advice .command code").at(0) + " --format json").json();
  const Weight total = advice["total_before"];
  EXPECT_THAT(
      page->text("#first-step"),
      HasSubstr(fmt::format("saves {} of file mode's total of {}",
                            total - advice["steps"][0]["total_after"].get<Weight>(), grouped(total))));
}

TEST_F(InBrowser, TheViewSurvivesAReloadALinkAndBack) {
  use_sample("inferred");
  show_report();
  EXPECT_THAT(page->texts("#file-table tbody a"), ElementsAre("src/baz.cr", "src/bar.cr", "src/foo.cr"));
  page->click("#file-table th button");
  EXPECT_THAT(page->texts("#file-table tbody a"), ElementsAre("src/bar.cr", "src/baz.cr", "src/foo.cr"));
  page->type("#search", "BAZ");
  page->click("#file-table a");
  page->click("#affected details:last-child summary");
  EXPECT_THAT(page->texts("#affected li"),
              ElementsAre("src/baz.cr:2 Baz.baz is edited", "src/bar.cr:4 Bar.bar no return type",
                          "src/foo.cr:3 foo"));
  page->click("[data-key='detail floor']");
  const std::string address = page->evaluate("location.href");
  page->reload();
  EXPECT_THAT(page->texts("dialog .name"), ElementsAre("src/baz.cr", "src/bar.cr"));
  page->back();
  EXPECT_THAT(page->texts("dialog .name"), ElementsAre("src/baz.cr", "src/bar.cr", "src/foo.cr"));
  page->back();
  EXPECT_FALSE(page->shows("dialog"));
  EXPECT_THAT(page->texts("#file-table tbody a"), ElementsAre("src/baz.cr"));
  page->open(address);
  EXPECT_THAT(page->texts("dialog .name"), ElementsAre("src/baz.cr", "src/bar.cr"));
  page->open(address + "-gone&folder=gone/");
  EXPECT_THAT(page->texts(".tile span"), SizeIs(3));

  write_graph("dependencies.dot", R"({"app/a" "app/b"} -> "lib/deep/c" -> "lib/d")");
  show_report();
  page->click(".tile");
  EXPECT_EQ(page->evaluate("document.activeElement.id"), "crumbs");
  page->reload();
  EXPECT_THAT(page->texts(".tile"), ElementsAre("d 4", "deep/ 3 1 file, mean 3"));
  EXPECT_THAT(page->texts("#file-table tbody a"), ElementsAre("lib/d", "lib/deep/c"));
  page->back();
  EXPECT_THAT(page->texts(".tile span"), ElementsAre("lib/", "app/"));
}

TEST_F(InBrowser, ALargeGraphIsReadableOnAPhoneAndListsAllThatAFileAffects) {
  write("dependencies.dot", generate_dot(Shape::monorepo, 600, 1));
  page->resize(390, 844);
  show_report();
  EXPECT_TRUE(page->shows("#first-step"));
  EXPECT_LE(page->evaluate("document.documentElement.scrollWidth"), 390);
  // A name may break at its slashes, but no sooner.
  EXPECT_THAT(
      page->evaluate("all('#file-table .name').map((name) => name.offsetHeight)").get<std::vector<int>>(),
      AllOf(SizeIs(20), Each(testing::Lt(70))));
  EXPECT_THAT(
      page->evaluate("all('.tile b').map((b) => b.scrollWidth - b.clientWidth)").get<std::vector<int>>(),
      AllOf(SizeIs(testing::Gt(2)), Each(0)));

  page->click("#worst-files a");
  EXPECT_THAT(page->texts("#affected summary"), SizeIs(100));
  expect_details_to_list_what_their_command_does();
  const std::vector<std::string> listed = page->texts("#affected summary");
  ASSERT_THAT(listed, SizeIs(testing::Gt(500)));
  page->click("#affected details:last-child summary");
  EXPECT_TRUE(page->shows("#close"));
  page->type("#filter", listed.back());
  EXPECT_THAT(page->texts("#affected summary"), ElementsAre(listed.back()));

  const Project project = whole_project(dot("a -> b -> c"));
  show(format_html(project, overview_of(project, {}, 1), {.title = "p", .graph = "g.dot"}));
  page->click("#worst-files a");
  EXPECT_THAT(page->text("dialog"),
              AllOf(HasSubstr("too large"), HasSubstr("ripple affected g.dot --mode file c")));
}

TEST_F(InBrowser, FlagsAndGapsAreLabelledAndNamesStayText) {
  write_graph("dependencies.dot", R"(caveat="lacks plugins"; "/lib/x" -> "s/a" -> "s/b" -> "t/c")");
  show_report("--count project --root $PWD");
  EXPECT_EQ(page->evaluate("data.advice[0].command"),
            "ripple advise dependencies.dot --root . --count project --mode file");
  EXPECT_THAT(page->text("#gaps"), HasSubstr("lacks plugins"));
  EXPECT_EQ(page->text("#typical .figure"), "2.0 project files");
  EXPECT_EQ(counts_in_table(), counts_in_report("--count project"));
  page->click("#worst-files a");
  EXPECT_THAT(page->text("#detail-facts"), HasSubstr("is 3: the file itself and 2 other project files"));
  expect_details_to_list_what_their_command_does();

  show_report("--top 1");
  EXPECT_EQ(page->text("#file-note"), "1 file, among the worst 1 of 3 (--top).");
  EXPECT_THAT(page->texts("#worst-files li"), SizeIs(3));
  EXPECT_THAT(page->texts("#worst-folders li"),
              ElementsAre("s/ 2 files, mean 2.5, 56% 5", "t/ 1 file, mean 4, 44% 4"));

  show_report("--assume-cut s/b t/c");
  EXPECT_THAT(page->text("#what-if"), HasSubstr("as if s/b did not depend on t/c"));
  EXPECT_EQ(counts_in_table(), counts_in_report("--assume-cut s/b t/c"));

  for (const std::string name : {"s/a", "s/a", "s/a", "t/c"}) {
    run(fmt::format("mkdir -p s t; echo >> {}", name));
    commit();
  }
  show_report("--history");
  EXPECT_THAT(page->text("#basis"), HasSubstr("the last 4 commits"));
  EXPECT_EQ(page->text("#typical .figure"), "2.5 files");
  EXPECT_EQ(page->text("#worst-files li:first-child"), "s/a 3 changes × 2 6");
  EXPECT_EQ(page->text("#worst-folders li:first-child"), "s/ 2 files, mean 2, 60% 6");

  write("profile.json", R"({"s/a": {"seconds": 1}, "s/b": {"seconds": 2}, "t/c": {"seconds": 3}})");
  show_report("--profile profile.json --count project");
  EXPECT_THAT(page->text("#basis"), HasSubstr("3 files measured"));
  EXPECT_THAT(page->texts("#typical .figure, #worst-files b"),
              ElementsAre("3.33 s", "6.00 s", "3.00 s", "1.00 s"));

  const std::string script = "<script>alert('ran')</script><!--";
  const std::string image = "x/<img src=x onerror=alert(`ran`)>{{data}}&a=#$(b)";
  write_graph("dependencies.dot", fmt::format(R"("{0}" -> "{1}" -> "{0}")", script, image));
  show_report("--title '<img>'");
  EXPECT_THAT(page->texts("#title, #file-table tbody a"), ElementsAre("<img>", script, image));
  page->click("#file-table tr:last-child a");
  page->reload();
  expect_details_to_list_what_their_command_does();
  EXPECT_EQ(page->evaluate("all('img, script').length"), 2);

  write_graph("dependencies.dot", R"("a`b" -> "-")");
  show_report();
  EXPECT_THAT(page->text("#advice"), HasSubstr("a`b"));
  page->click("#worst-files a");
  expect_details_to_list_what_their_command_does();
}

TEST_F(InBrowser, SpeaksOfHeadersSourcesAndIncludes) {
  if (!has_front_end()) GTEST_SKIP() << "needs clang, libclang-dev, libclang-cpp-dev and llvm-dev";
  write("h.h", "#pragma once\nint f(void);\n");
  write("user.c", "#include \"h.h\"\nint g(void) { return f(); }\n");
  write("idle.c", "#include \"h.h\"\nint main(void) { return 0; }\n");
  write("CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.22)\nproject(p C)\nadd_library(p user.c idle.c)\n");
  ASSERT_THAT(run("cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON && cmake --build build"), Succeeds());
  show_report("build");
  EXPECT_THAT(page->text("#subject"), StartsWith("1 header and 2 sources"));
  EXPECT_THAT(page->text("#typical"),
              StartsWith("A typical change to a header 2.0 sources are compiled again."));
  EXPECT_EQ(page->text("#waste .verdict"), "Not known");
  ASSERT_THAT(run(page->text("#first-step code")), Succeeds());

  show_report();
  EXPECT_EQ(page->text("#waste .figure"),
            percentage(run("ripple summary --format json").json()["waste"]["share_for_one_declaration"]));
  EXPECT_THAT(page->text("#first-step"), HasSubstr("Remove the include of h.h idle.c:1"));
  for (const std::string mode : {"file", "signature"}) {
    choose_mode(mode);
    EXPECT_EQ(counts_in_table(), counts_in_report("--mode " + mode));
    page->click("#worst-files a");
    expect_details_to_list_what_their_command_does();
    page->click("#close");
  }
}

TEST_F(InBrowser, WalksReachExactlyWhatThePlainModelDoes) {
  for (std::uint32_t seed = 0; seed < 16; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const PlainModel model = random_model(random);
    const Project project = whole_project(model.load(random));
    const Overview overview =
        overview_of(project, {static_cast<Mode>(seed % 4), static_cast<EditScope>(seed / 4 % 2)});
    show(format_html(project, overview, {.title = "p", .graph = "g.dot"}));
    const nlohmann::json reached =
        page->evaluate(R"(data.modes.map(({walk}) => Object.fromEntries(files.names.map(
      (name, file) => [name, [file, ...walkFrom(walk, file).reached].map((each) => files.names[each])]))))");
    std::vector<std::map<std::string, Names>> expected;
    for (const ModeOverview& mode : overview.modes) {
      auto& by_file = expected.emplace_back();
      for (const std::string& file : model.files()) by_file[file] = model.affected(mode.question, file);
    }
    ASSERT_EQ(reached.get<decltype(expected)>(), expected);
  }
}

}  // namespace
}  // namespace ripple
