#include "reports/format/escape.hpp"

#include "reports/format/wording.hpp"
#include "tests/support/graphs.hpp"

namespace ripple {
namespace {

TEST(Escape, TerminalsGetNoControlsOrStrayBytes) {
  EXPECT_EQ(printable("caf\xC3\xA9 \xF0\x9F\x8C\x8A"), "caf\xC3\xA9 \xF0\x9F\x8C\x8A");
  EXPECT_EQ(printable("a\x1b[2J\n\x7f"), "a\\x1b[2J\\x0a\\x7f");
  EXPECT_EQ(printable("\xE9x\xC2\x9B\xC3"), "\\xe9x\\xc2\\x9b\\xc3");
  EXPECT_EQ(printable(std::string{'\xE2', '\x80', '\xAE'}), "\\xe2\\x80\\xae");
}

TEST(Escape, SpreadsheetsGetNoFormulas) {
  EXPECT_EQ(csv_field("=1+1"), "'=1+1");
  EXPECT_EQ(csv_field(" @x"), "' @x");
  EXPECT_EQ(csv_field("a,\"b\""), "\"a,\"\"b\"\"\"");
}

TEST(Escape, MarkdownGetsOneCodeSpanInOneCell) {
  EXPECT_EQ(markdown_code("<b>|x"), "`<b>\\|x`");
  EXPECT_EQ(markdown_code("`a``"), "``` `a`` ```");
}

TEST(Wording, NumbersReadTheSameEverywhere) {
  EXPECT_EQ(grouped_tenths(1263.96), "1,264.0");
  EXPECT_EQ(counted(2, "dependency"), "2 dependencies");
  EXPECT_EQ(percentage(0.999), "99%");
  EXPECT_EQ(percentage(0.125), "13%");
  EXPECT_EQ(percentage(0.001), "<1%");
}

}  // namespace
}  // namespace ripple
