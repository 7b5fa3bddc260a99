// A DOT graph as cgraph read it, before any meaning is given to it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/adjacency.hpp"
#include "analyzer/error.hpp"
#include "analyzer/string_table.hpp"

namespace ripple {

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

  void set(std::uint32_t object, std::string_view name, std::string_view value) {
    settings_.push_back({object, texts_.intern(name), texts_.intern(value)});
  }

  [[nodiscard]] bool empty() const { return settings_.empty(); }

  [[nodiscard]] Column operator[](std::string_view name) const {
    Column column;
    column.texts_ = &texts_;
    const TextId wanted = texts_.find(name).value_or(none);
    for (const Setting& setting : settings_) {
      if (setting.name != wanted) continue;
      if (setting.object >= column.ids_.size()) column.ids_.resize(setting.object + 1, none);
      column.ids_[setting.object] = setting.value;
    }
    return column;
  }

 private:
  struct Setting {
    std::uint32_t object;
    TextId name;
    TextId value;
  };
  Interner texts_;
  std::vector<Setting> settings_;
};

struct DotGraph {
  std::string source;  ///< The file's name, for messages.
  std::string name;
  std::string preamble;  ///< The start of its text, where producers leave their marks.
  std::map<std::string, std::string, std::less<>> attributes;
  Interner nodes;
  std::vector<std::uint32_t> node_lines;  ///< Where each node last got an attribute, else first appeared.
  DotAttributes node_attributes;
  std::vector<Arc> edges;  ///< From tail to head.
  DotAttributes edge_attributes;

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
