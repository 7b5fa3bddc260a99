// The propagation rule written slowly and obviously, on names, with none of Ripple's code.
#pragma once

#include <random>
#include <utility>

#include "tests/support/graphs.hpp"

namespace ripple {

struct PlainNode {
  std::string file;  ///< Empty for a rule.
  std::string returns;
  std::string leaks;
  std::string inferred;
  std::string signature;
  std::string body;

  friend bool operator==(const PlainNode&, const PlainNode&) = default;
};

struct PlainModel {
  std::map<std::string, PlainNode> nodes;
  std::set<std::pair<std::string, std::string>> edges;  ///< The first depends on the second.

  [[nodiscard]] Names files() const;
  /// `edited` says for each edited node whether its signature changed.
  [[nodiscard]] Names affected(Mode mode, const std::map<std::string, bool>& edited) const;
  [[nodiscard]] Names affected(Question question, const std::string& changed_file) const;
  [[nodiscard]] Counts counts(Question question) const;
  /// The files affected by the differences from `before`, by the two-graph rule.
  [[nodiscard]] Names affected_since(const PlainModel& before, Mode mode, const Names& named) const;
  /// Ripple's graph, loaded from DOT with its statements shuffled.
  [[nodiscard]] Graph load(std::mt19937& random) const;
};

/// A number below `bound`, the same on every standard library.
inline std::uint32_t below(std::mt19937& random, std::size_t bound) {
  return static_cast<std::uint32_t>(random() % bound);
}

/// Up to `most_files` files of a few symbols each, some shielding, some leaking, with a few rules.
PlainModel random_model(std::mt19937& random, std::uint32_t most_files = 14);

/// `model` after a few random changes of every kind.
PlainModel edited_model(PlainModel model, std::mt19937& random);

}  // namespace ripple
