// What can behave differently after a change: the tests that it reaches when nothing stops it.
#pragma once

#include "analyzer/impact/affected.hpp"

namespace ripple {

/// Starts the keys of the nodes that are added for tests.
inline constexpr std::string_view test_mark = "(test) ";

/// A changed file that selects every test.
struct Widening {
  enum Reason : std::uint8_t {
    configuration,
    unexplained,   ///< The graph lacks it, or leads from it to no test.
    test_support,  ///< The test runner may load it by itself.
    one_program,   ///< One graph cannot show what it no longer defines.
    no_link_steps,
  };
  std::string file;
  Reason reason;
};
template <>
inline constexpr auto enum_names<Widening::Reason> = spelled("configuration", "unexplained", "test-support",
                                                             "one-program", "no-link-steps");

struct ChosenTest {
  enum Reason : std::uint8_t {
    reached,
    gap,     ///< It is reached from a file that a gap leaves in doubt.
    unseen,  ///< The graph does not show what it runs.
    widened,
  };
  NodeId test;
  Reason reason;
  std::vector<NodeId> chain = {};  ///< From an edit to the test.
};
template <>
inline constexpr auto enum_names<ChosenTest::Reason> = spelled("reached", "gap", "unseen", "widened");

struct TestChoice {
  std::vector<ChosenTest> chosen;  ///< By name.
  std::size_t total = 0;
  bool follows_symbols = false;
  std::vector<Widening> widenings;
};

/// `graph` with a test for each of these names. One that is a file of the graph runs that file, and any
/// program that it is linked into.
[[nodiscard]] Graph with_test_files(const Graph& graph, std::span<const std::string> names);

/// `changes.not_in_graph` must hold only files that a test could read. Throws if a gap leaves the choice
/// without ground.
[[nodiscard]] TestChoice choose_tests(const FollowedGraph& followed, const ChangeSet& changes,
                                      bool known_only);

}  // namespace ripple
