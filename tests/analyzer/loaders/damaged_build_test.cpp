// Whatever is missing from a real build, or out of date in it, a listing has all that the compiler now reads.
#include <fmt/format.h>

#include "analyzer/support/text.hpp"
#include "tests/support/plain_model.hpp"
#include "tests/support/sandbox.hpp"

namespace ripple {
namespace {

struct BuildTool {
  std::string name;
  std::string program;
  std::string configure;
  std::string build_all;
  std::string build_part;

  friend std::ostream& operator<<(std::ostream& stream, const BuildTool& tool) { return stream << tool.name; }
};

class DamagedBuild : public Sandbox, public testing::WithParamInterface<BuildTool> {
 protected:
  static constexpr std::uint32_t size = 6;

  void SetUp() override {
    if (!has_program(GetParam().program)) GTEST_SKIP() << "needs " << GetParam().program;
    std::mt19937 random(1);
    for (std::uint32_t index = 0; index < size; ++index) {
      // gcc takes headers with the same text and time for one.
      write(fmt::format("h{}.h", index),
            fmt::format("#pragma once // {}\n{}", index, index % 3 == 2 ? include_of(index - 1) : ""));
      write(fmt::format("s{}.c", index), include_of(below(random, size)) + include_of(below(random, size)));
    }
    write("CMakeLists.txt",
          "cmake_minimum_required(VERSION 3.22)\nproject(p C)\nadd_library(one s0.c s1.c "
          "s2.c)\nadd_library(two s3.c s4.c s5.c)");
    write("meson.build",
          "project('p', 'c')\nstatic_library('one', 's0.c', 's1.c', 's2.c')\nstatic_library('two', 's3.c', "
          "'s4.c', 's5.c')");
    write("Makefile",
          "all: one build/s3.o build/s4.o build/s5.o\none: build/s0.o build/s1.o build/s2.o\n"
          "build/%.o: %.c\n\tgcc -MMD -MP -c $< -o $@\n-include build/*.d\n");
    ASSERT_THAT(run(fmt::format("set -e; {}; {}; cp -a . ../part; {}; cp -a . ../whole", GetParam().configure,
                                GetParam().build_part, GetParam().build_all)),
                Succeeds());
  }

  static std::string include_of(std::uint32_t header) { return fmt::format("#include \"h{}.h\"\n", header); }

  static std::string random_damage(std::mt19937& random) {
    const std::string record =
        fmt::format("$(find build -name '.ninja_deps' -o -name '*s{}*.d')", below(random, size));
    const std::uint32_t kind = below(random, 6);
    const std::uint32_t number = below(random, size);
    const std::uint32_t other = below(random, 100);
    if (kind == 0) return "rm -f " + record;
    if (kind == 1)
      return fmt::format("for f in {}; do truncate -s $(($(wc -c < $f) * {} / 100)) $f; done", record, other);
    if (kind == 2) return fmt::format("for f in {}; do : > $f; done", record);
    if (kind == 3) return "sleep 0.01; " + GetParam().build_part;
    return fmt::format("sleep 0.01; printf '{}' >> {}{}.{}", include_of(other % size), kind == 4 ? 's' : 'h',
                       number, kind == 4 ? 'c' : 'h');
  }

  // By header, from the compiler.
  [[nodiscard]] std::map<std::string, Names> true_users() const {
    std::map<std::string, Names> users;
    for (const std::string& rule : run("gcc -MM s?.c").lines()) {
      const std::vector<std::string_view> words = split(rule, " ");
      for (std::size_t index = 2; index < words.size(); ++index)
        users[std::string(words[index])].emplace(words[1]);
    }
    return users;
  }
};

TEST_P(DamagedBuild, ListsAllThatAWholeBuildWouldOrRefuses) {
  int narrow_answers = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    std::mt19937 random(seed);
    std::string damage = fmt::format("rm -rf ./*; cp -a ../{}/. .", seed % 4 == 0 ? "part" : "whole");
    for (std::uint32_t left = 1 + below(random, 3); left > 0; --left) damage += '\n' + random_damage(random);
    run(damage);
    for (const auto& [header, users] : true_users()) {
      const Outcome outcome = run("ripple affected build --only '*.c' " + header);
      if (outcome.status == 2) continue;
      ASSERT_THAT(outcome.lines(), testing::IsSupersetOf(users)) << header << " after\n" << damage;
      narrow_answers += outcome.lines().size() < size ? 1 : 0;
    }
  }
  EXPECT_GT(narrow_answers, 40);  // Refusing, or listing everything, would pass too.
}

INSTANTIATE_TEST_SUITE_P(Tools, DamagedBuild,
                         testing::Values(BuildTool{"CMakeNinja", "ninja", "cmake -G Ninja -B build",
                                                   "ninja -C build", "ninja -C build one"},
                                         BuildTool{"CMakeMake", "make", "cmake -B build", "make -C build",
                                                   "make -C build one"},
                                         BuildTool{"Meson", "meson", "meson setup build", "ninja -C build",
                                                   "ninja -C build libone.a"},
                                         BuildTool{"Make", "make", "mkdir build", "make", "make one"}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace ripple
