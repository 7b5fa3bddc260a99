// A DOT graph as cgraph read it, before any meaning is given to it.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/algorithms/adjacency.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/string_table.hpp"

namespace ripple {

/// Gives different texts for different texts.
using Recoding = std::function<std::string(std::string_view)>;
/// Gives the new number of a setting's object, or `none` to drop the setting.
using Renumbering = std::function<std::uint32_t(std::uint32_t object, bool by_default)>;

/// The attributes of all nodes, or of all edges. Memory follows what was set, not objects times names.
class DotAttributes {
 public:
  /// One attribute of every object; empty where it is not set.
  class Column {
   public:
    [[nodiscard]] std::string_view operator[](std::uint32_t object) const {
      return object < ids_.size() && ids_[object] != none ? (*texts_)[ids_[object]] : std::string_view();
    }

   private:
    friend DotAttributes;
    const Interner* texts_ = nullptr;
    std::vector<TextId> ids_;
  };

  void set(std::uint32_t object, std::string_view name, std::string_view value, bool by_default) {
    settings_.push_back({object, texts_.intern(name), texts_.intern(value), by_default ? 1U : 0U});
  }

  [[nodiscard]] bool empty() const { return settings_.empty(); }
  [[nodiscard]] Column operator[](std::string_view name) const;

  void pack_into(std::string& bytes) const;
  void append_packed(std::string_view& bytes, const Renumbering& object_for);
  void renumber(const Renumbering& object_for);
  void recode(const Recoding& recoded);

 private:
  struct Setting {
    std::uint32_t object;
    TextId name;
    TextId value;
    std::uint32_t by_default;
  };
  Interner texts_;
  std::vector<Setting> settings_;
};

struct DotGraph {
  std::string source;  ///< The file's name, for messages.
  std::string name;
  std::string preamble;  ///< The start of its text without blanks, where producers leave their marks.
  std::map<std::string, std::string, std::less<>> attributes;
  Interner nodes;
  std::vector<std::uint32_t> node_lines;  ///< Where each node last got an attribute, else first appeared.
  DotAttributes node_attributes;
  std::vector<Arc> edges;  ///< From tail to head.
  DotAttributes edge_attributes;

  /// Makes one edge of those with the same ends, as a strict graph does.
  void merge_repeated_edges();
  void recode(const Recoding& recoded);

  /// To hand it to another process.
  void pack_into(std::string& bytes) const;
  /// Takes a graph from the front of `bytes`, and adds it as a later part of the same text.
  void append_packed(std::string_view& bytes);

  [[nodiscard]] Location location_of(std::uint32_t node) const { return {source, node_lines[node]}; }
  [[nodiscard]] std::string_view required(const DotAttributes::Column& column, std::uint32_t node,
                                          const std::string& key) const {
    if (!column[node].empty()) return column[node];
    throw Error("the node \"" + std::string(nodes[node]) + "\" has no " + key,
                "Write the graph again, or read it with --dialect plain.", location_of(node));
  }

  template <typename Test>
  [[nodiscard]] bool has_only(Test test_id) const {
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
      if (!test_id(nodes[node])) return false;
    }
    return true;
  }

  template <typename Convert>
  [[nodiscard]] auto map_nodes(Convert convert) const {
    std::vector<decltype(convert(0U))> converted;
    converted.reserve(nodes.size());
    for (std::uint32_t node = 0; node < nodes.size(); ++node) converted.push_back(convert(node));
    return converted;
  }

  [[nodiscard]] std::string_view attribute(std::string_view key) const {
    const auto found = attributes.find(key);
    return found == attributes.end() ? std::string_view() : found->second;
  }
};

}  // namespace ripple
