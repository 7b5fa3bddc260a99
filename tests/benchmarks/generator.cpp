#include "tests/benchmarks/generator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <vector>

namespace ripple {
namespace {

constexpr std::uint32_t module_size = 100;
constexpr std::uint32_t symbols_per_file = 8;

class Generator {
 public:
  Generator(Shape shape, std::uint32_t nodes, std::uint32_t seed)
      : shape_(shape), nodes_(nodes), random_(seed) {}

  std::string dot() {
    std::vector<std::uint32_t> order(nodes_);
    std::iota(order.begin(), order.end(), 0);
    for (std::uint32_t index = nodes_; index > 1; --index) std::swap(order[index - 1], order[below(index)]);

    std::string text = "digraph dependencies {\n";
    for (const std::uint32_t node : order)
      text += fmt::format("  \"{}\"{};\n", name_of_node(node), attributes_of(node));
    for (const std::uint32_t node : order) {
      const std::string name = name_of_node(node);
      for (const std::uint32_t dependency : dependencies_of(node)) {
        text += fmt::format("  \"{}\" -> \"{}\";\n", name, name_of_node(dependency));
      }
    }
    return text + "}\n";
  }

 private:
  std::uint32_t below(std::uint32_t bound) { return static_cast<std::uint32_t>(random_() % bound); }

  // Scrambled, so that the order of names says nothing about the order of dependencies.
  static std::string name_of_node(std::uint32_t node) {
    constexpr std::uint32_t odd = 2654435761U;
    return fmt::format("src/module_{:08x}/source_{:08x}_x.cc", node / module_size * odd, node * odd);
  }

  std::string attributes_of(std::uint32_t node) {
    if (shape_ != Shape::symbols) return "";
    const std::uint32_t first = node - node % symbols_per_file;
    return fmt::format(R"( [file="{}", line={}, {}=Int32, signature=s, body=b])", name_of_node(first),
                       node - first + 1, below(3) == 0 ? "returns" : "inferred");
  }

  // Near the start of the range far more often than not.
  std::uint32_t popular_below(std::uint32_t bound) { return below(1 + below(1 + below(bound))); }

  std::uint32_t dependency_of(std::uint32_t node) {
    if (shape_ == Shape::chains) return node - 1 - below(std::min(node, 40U));
    const std::uint32_t dice = below(100);
    if (shape_ == Shape::scattered) return below(node);
    if (shape_ != Shape::monorepo && dice < 2) return below(nodes_);
    if (dice < 55) return node - 1 - below(std::min(node, module_size));
    return dice < 85 ? popular_below(node) : below(node);
  }

  std::vector<std::uint32_t> dependencies_of(std::uint32_t node) {
    const std::uint32_t wanted =
        std::min(node, shape_ == Shape::symbols ? below(7) : 1 + below(20) + (below(6) == 0 ? 1 : 0));
    std::vector<std::uint32_t> chosen;
    while (chosen.size() < wanted) {
      const std::uint32_t dependency = dependency_of(node);
      if (dependency != node && std::ranges::count(chosen, dependency) == 0) chosen.push_back(dependency);
    }
    return chosen;
  }

  Shape shape_;
  std::uint32_t nodes_;
  std::mt19937 random_;
};

}  // namespace

std::string generate_dot(Shape shape, std::uint32_t nodes, std::uint32_t seed) {
  return Generator(shape, nodes, seed).dot();
}

}  // namespace ripple
