#include <fmt/format.h>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/text.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

class HostileNames : public Sandbox {
 protected:
  HostileNames() {
    std::string nodes;
    std::string ring;
    int index = 0;
    for (const char* name : {"<script>alert(1)", "a\\\"b'&amp;", "a|b`c", "=1+1", "\x1b[2J\x07",
                             "line\nbreak", "\xFF\xC0x", "::error::x,%0A"}) {
      nodes +=
          fmt::format("n{0} [file=\"{1}\", label=\"{1}\", inferred=\"{1}\", line=1, body=1];\n", index, name);
      ring += fmt::format("n{} -> n{};", index, (index + 1) % 8);
      ++index;
    }
    write_graph("old.dot", nodes);
    write_graph("dependencies.dot", nodes + ring);
  }

  // Valid UTF-8, with no control character but the line feed.
  std::string clean_output(const std::string& arguments) {
    const Outcome outcome = run("ripple " + arguments);
    EXPECT_LE(outcome.status, 1) << arguments << outcome;
    EXPECT_EQ(error_of([&] { (void)transcode(outcome.out, "UTF-8", "UTF-8", ""); }), "no error") << arguments;
    EXPECT_TRUE(std::ranges::none_of(outcome.out, [](char c) { return c >= 0 && c < ' ' && c != '\n'; }))
        << arguments;
    return outcome.out;
  }
};

TEST_F(HostileNames, StayTextInEveryCommandAsTextAndJson) {
  for (const std::string command :
       {"report", "summary", "cycles", "advise", "advise --mode signature", "affected dependencies.dot =1+1",
        "why dependencies.dot =1+1 'a|b`c' --mode signature", "explain dependencies.dot =1+1",
        "check --base old.dot", "draw dependencies.dot"}) {
    EXPECT_THAT(clean_output(command), Not(HasSubstr("\nbreak")));
    EXPECT_TRUE(nlohmann::json::accept(clean_output(command + " --format json"))) << command;
  }
  EXPECT_THAT(run("ripple affected dependencies.dot $'\\e[2J'").err,
              AllOf(HasSubstr("\\x1b[2J\\x07"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(run("ripple affected dependencies.dot =1+1 -0").out,
              HasSubstr(std::string("line\nbreak\0", 11)));
}

TEST_F(HostileNames, StayTextInTablesPagesAndCiFormats) {
  EXPECT_THAT(clean_output("report --format csv"),
              AllOf(HasSubstr("\n'=1+1,8\n"), HasSubstr("\n\"a\"\"b'&amp;\",8\n")));
  EXPECT_THAT(clean_output("report --format markdown"),
              AllOf(HasSubstr("| `` a\\|b`c `` | 8 |"), HasSubstr("| `<script>alert(1)` |")));
  EXPECT_THAT(clean_output("report --format html"), Not(HasSubstr("<script>alert")));
  const std::string check = "check --base old.dot --format ";
  EXPECT_THAT(clean_output(check + "markdown"), Not(HasSubstr(" <script>")));
  EXPECT_THAT(clean_output(check + "junit"), AllOf(Not(HasSubstr("<script>")), Not(HasSubstr("b'&amp;"))));
  EXPECT_TRUE(nlohmann::json::accept(clean_output(check + "sarif")));
  const std::string annotations = clean_output(check + "github");
  for (const std::string_view line : split(trimmed(annotations), "\n"))
    EXPECT_TRUE(line.starts_with("::error file=") || line.starts_with("::notice "));
  EXPECT_THAT(annotations, HasSubstr("file=%3A%3Aerror%3A%3Ax%2C%250A,"));
  if (!has_program("dot")) GTEST_SKIP() << "needs graphviz";
  EXPECT_THAT(clean_output("draw dependencies.dot --format svg"),
              AllOf(HasSubstr("&lt;script&gt;alert(1)"), HasSubstr("&amp;amp;")));
}

TEST_F(HostileNames, SurviveABaseline) {
  for (const std::string baseline : {"saved.txt", "saved.json"}) {
    EXPECT_EQ(run("ripple check --format json --update --baseline " + baseline).json()["compared_files"], 8)
        << baseline;
  }
}

}  // namespace
}  // namespace ripple
