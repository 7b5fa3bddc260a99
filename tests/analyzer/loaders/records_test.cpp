#include "analyzer/loaders/ecosystems/cxx/depfile.hpp"
#include "analyzer/loaders/ecosystems/cxx/ninja_deps.hpp"
#include "tests/support/graphs.hpp"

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

}  // namespace
}  // namespace ripple
