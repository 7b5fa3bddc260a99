#include <fmt/format.h>
#include <unistd.h>

#include "analyzer/support/text.hpp"
#include "analyzer/views/overview.hpp"
#include "tests/benchmarks/generator.hpp"
#include "tests/support/plain_model.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

TEST(OverviewProperty, TrailsReachExactlyTheAffectedFilesAlongRealDependencies) {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const PlainModel model = random_model(random);
    const Project project = whole_project(model.load(random));
    const Question question{static_cast<Mode>(seed % 4), static_cast<EditScope>(seed / 4 % 2)};
    const Overview overview = overview_of(project, question);
    for (std::size_t row = 0; row < overview.rows.size(); ++row) {
      const std::vector<ChainLink>& trail = overview.trails[row];
      std::vector<FileId> files{overview.rows[row].file};
      for (const ChainLink& step : trail) {
        ASSERT_TRUE(step.parent == none ||
                    overview.flow.dependents.has({trail[step.parent].unit, step.unit}));
        if (overview.flow.file_of[step.unit] != none) files.push_back(overview.flow.file_of[step.unit]);
      }
      ASSERT_EQ(file_names(project.graph, files),
                model.affected(question, std::string(project.graph.file_name(files.front()))));
    }
  }
}

class InBrowser : public Sandbox {
 protected:
  void SetUp() override {
    if (!has_program("chromium")) GTEST_SKIP() << "needs chromium";
  }

  // Opens the report, runs `steps`, and returns what they passed to `see`. An error in the page is seen too.
  std::vector<std::string> seen_after(const std::string& arguments, const std::string& steps) {
    const std::string start =
        R"(<script>const seen = []; const see = (...values) => seen.push(...values.map(String));
      const all = (query) => [...document.querySelectorAll(query)]; const texts = (query) => all(query).map((e) => e.textContent).join('|');
      addEventListener('error', (event) => see(event.message));</script>)";
    const std::string page = run("ripple report --format html " + arguments).out;
    write("page.html",
          replaced(page, "<body>", "<body>" + start) + "<script>" + steps +
              "</script><script>document.body.textContent = ['', ...seen, ''].join('@@');</script>");
    const Outcome outcome =
        run(fmt::format("HOME=$PWD timeout 120 chromium --headless {} --disable-gpu --disable-quic "
                        "--no-first-run --disable-background-networking "
                        "--disable-component-update --disable-sync --user-data-dir=$PWD/profile --dump-dom "
                        "file://$PWD/page.html",
                        geteuid() == 0 ? "--no-sandbox" : ""));
    const std::vector<std::string_view> parts = split(outcome.out, "@@");
    return parts.size() < 2 ? std::vector{outcome.err}
                            : std::vector<std::string>(parts.begin() + 1, parts.end() - 1);
  }
};

TEST_F(InBrowser, SearchesSortsAndExplainsAFile) {
  EXPECT_THAT(
      seen_after(source_dir + "/samples/inferred/dependencies.dot", R"(
    see(texts('#rows td:first-child'), texts('.card .mean'), all('.tile').length);
    all('#columns button')[0].click();
    see(texts('#rows td:first-child'));
    byId('search').value = 'BAZ';
    byId('search').dispatchEvent(new Event('input'));
    all('#rows button')[0].click();
    see(all('#rows tr').length, byId('detail').open, texts('dialog summary'), texts('dialog details:last-child li'), texts('#advice code')); )"),
      ElementsAre("src/baz.cr|src/bar.cr|src/foo.cr", "2.0|2.0|2.0|2.0|1.7", "3",
                  "src/bar.cr|src/baz.cr|src/foo.cr", "1", "true", "src/bar.cr|src/foo.cr",
                  "src/baz.cr:2 Baz.baz is edited|src/bar.cr:4 Bar.bar no return type|src/foo.cr:3 foo",
                  ": Int32"));
}

TEST_F(InBrowser, ALargeGraphSaysWhatIsLeftOutAndKeepsTheFocus) {
  write("dependencies.dot", generate_dot(Shape::cycle, 5000, 1));
  EXPECT_THAT(seen_after("", R"(
    all('.tile')[0].click();
    see(document.activeElement.classList.contains('tile'), all('.tile').length);
    document.activeElement.click();
    see(texts('#table-note'), texts('#detail-body h3 + p'), all('#cycles li').length); )"),
              ElementsAre("true", "100", "20 of 5,000 files", HasSubstr("Here are the nearest 119"), "200"));
}

TEST_F(InBrowser, NamesStayText) {
  write_graph(
      "dependencies.dot",
      R"("<script>see('ran')</script><!--" -> "x/<img src=x onerror=see('ran')>{{data}}" -> "<script>see('ran')</script><!--")");
  EXPECT_THAT(seen_after("",
                         "all('#rows button')[0].click(); see(all('img').length, all('#rows tr').length, "
                         "all('#rows button')[1].textContent.length);"),
              ElementsAre("0", "2", "40"));
}

}  // namespace
}  // namespace ripple
