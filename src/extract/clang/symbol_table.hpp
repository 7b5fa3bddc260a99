// The symbols of all units, each once.
#pragma once

#include <set>
#include <unordered_map>

#include "analyzer/loaders/ecosystems/cxx/step_graph.hpp"
#include "src/extract/clang/compilations.hpp"

namespace ripple {

/// Gives the node for a file's text; `none` for what is no file of the graph.
using TextNodes = std::function<NodeId(PathId)>;

/// The order in which units are added makes no difference.
class SymbolTable {
 public:
  /// `start_up` is the fingerprint of what runs unasked in the step's object.
  void add(const Unit& unit, std::size_t step, std::uint64_t start_up, Compilations& compilations);
  void add_to(GraphBuilder& builder, const StepsInGraph& in_graph, const TextNodes& text_of);

 private:
  // A symbol's id, or one made for a step, a link name or the needs of a file.
  using Key = std::uint64_t;
  struct Entry {
    Kind kind = Kind::function;
    PathId path = none;
    std::uint32_t line = none;
    std::string label;
    std::set<std::uint64_t> bodies;  // One for each way in which it is compiled.
    std::size_t step = none;         // For one that stands for a step's own node.
    NodeId node;
  };

  Key key_for(Kind kind, std::string_view name);
  void add_use(Key user, Key used, std::uint32_t line = 0);
  void add_needs(const Unit& unit, Compilations& compilations);

  std::unordered_map<Key, Entry> entries_;
  struct PairHash {
    std::size_t operator()(std::pair<Key, Key> use) const { return use.first * 31 + use.second; }
  };
  std::unordered_map<std::pair<Key, Key>, std::uint32_t, PairHash> lines_;  // Of each use.
};

/// The node that leads to every function and variable that can be found by name while a program runs.
[[nodiscard]] NodeId any_exported_symbol(GraphBuilder& builder);

/// 13 letters and digits at most.
[[nodiscard]] std::string in_base_36(std::uint64_t number);

}  // namespace ripple
