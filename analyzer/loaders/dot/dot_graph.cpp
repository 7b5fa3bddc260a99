#include "analyzer/loaders/dot/dot_graph.hpp"

#include <unordered_map>

#include "analyzer/loaders/io/packing.hpp"

namespace ripple {
namespace {

Interner each_recoded(const Interner& texts, const Recoding& recoded) {
  Interner result;
  for (TextId text = 0; text < texts.size(); ++text) result.intern(recoded(texts[text]));
  return result;
}

}  // namespace

DotAttributes::Column DotAttributes::operator[](std::string_view name) const {
  Column column;
  column.texts_ = &texts_;
  const std::optional<TextId> wanted = texts_.find(name);
  if (!wanted) return column;
  for (const Setting& setting : settings_) {
    if (setting.name != wanted) continue;
    if (setting.object >= column.ids_.size()) column.ids_.resize(setting.object + 1, none);
    column.ids_[setting.object] = setting.value;
  }
  return column;
}

void DotAttributes::pack_into(std::string& bytes) const {
  pack(bytes, texts_.table().bytes, texts_.table().starts, settings_);
}

void DotAttributes::append_packed(std::string_view& bytes, const Renumbering& object_for) {
  StringTable texts;
  std::vector<Setting> settings;
  unpack(bytes, texts.bytes, texts.starts, settings);
  std::vector<TextId> ids(texts.size());
  for (TextId text = 0; text < texts.size(); ++text) ids[text] = texts_.intern(texts[text]);
  for (const Setting& setting : settings) {
    const std::uint32_t object = object_for(setting.object, setting.by_default != 0);
    if (object != none)
      settings_.push_back({object, ids[setting.name], ids[setting.value], setting.by_default});
  }
}

void DotAttributes::renumber(const Renumbering& object_for) {
  for (Setting& setting : settings_) setting.object = object_for(setting.object, setting.by_default != 0);
  std::erase_if(settings_, [](const Setting& setting) { return setting.object == none; });
}

void DotAttributes::recode(const Recoding& recoded) { texts_ = each_recoded(texts_, recoded); }

void DotGraph::merge_repeated_edges() {
  if (edge_attributes.empty()) return;  // A repeat then says nothing new.
  std::unordered_map<std::uint64_t, std::uint32_t> places(edges.size());
  std::vector<std::pair<std::uint32_t, bool>> moves;
  for (const Arc edge : std::exchange(edges, {})) {
    const auto [place, is_new] =
        places.try_emplace((std::uint64_t{edge.from} << 32U) | edge.to, places.size());
    if (is_new) edges.push_back(edge);
    moves.emplace_back(place->second, is_new);
  }
  edge_attributes.renumber([&](std::uint32_t edge, bool by_default) -> std::uint32_t {
    const auto [place, is_new] = moves[edge];
    return by_default && !is_new ? none : place;
  });
}

void DotGraph::recode(const Recoding& recoded) {
  name = recoded(name);
  for (auto& [key, value] : attributes) value = recoded(value);
  nodes = each_recoded(nodes, recoded);
  node_attributes.recode(recoded);
  edge_attributes.recode(recoded);
}

void DotGraph::pack_into(std::string& bytes) const {
  StringTable settings;
  for (const auto& [key, value] : attributes) {
    settings.add(key);
    settings.add(value);
  }
  pack(bytes, name, preamble, settings.bytes, settings.starts, nodes.table().bytes, nodes.table().starts,
       node_lines, edges);
  node_attributes.pack_into(bytes);
  edge_attributes.pack_into(bytes);
}

void DotGraph::append_packed(std::string_view& bytes) {
  StringTable settings;
  StringTable names;
  std::vector<std::uint32_t> lines;
  std::vector<Arc> later_edges;
  unpack(bytes, name, preamble, settings.bytes, settings.starts, names.bytes, names.starts, lines,
         later_edges);
  for (TextId key = 0; key < settings.size(); key += 2)
    attributes[std::string(settings[key])] = settings[key + 1];
  const TextId known_nodes = nodes.size();
  const auto known_edges = static_cast<std::uint32_t>(edges.size());
  std::vector<TextId> ids(names.size());
  for (TextId node = 0; node < names.size(); ++node) {
    ids[node] = nodes.intern(names[node]);
    if (ids[node] >= known_nodes) node_lines.push_back(lines[node]);
  }
  for (const Arc edge : later_edges) edges.push_back({ids[edge.from], ids[edge.to]});
  node_attributes.append_packed(bytes, [&](std::uint32_t node, bool by_default) {
    if (by_default)
      return ids[node] < known_nodes ? none : ids[node];  // Defaults apply where a node first appears.
    node_lines[ids[node]] = lines[node];
    return ids[node];
  });
  edge_attributes.append_packed(bytes,
                                [&](std::uint32_t edge, bool /*by_default*/) { return known_edges + edge; });
}

}  // namespace ripple
