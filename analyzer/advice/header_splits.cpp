// A part can leave a header if nothing that stays uses it. The files that use the part then include it, so it
// reaches every source that reads one of those. The part grows by the declarations that add the fewest such
// sources.
#include "analyzer/advice/header_splits.hpp"

#include <map>
#include <set>

#include "analyzer/support/lists.hpp"

namespace ripple {
namespace {

class Splitter {
 public:
  Splitter(const IncludeModel& model, const BasicAdjacency<FileId>& includers, FileId header)
      : model_(model), includers_(includers), header_(header) {
    for (const NodeId node : graph_.nodes_of(header)) {
      if (is_declaration(graph_.kind(node))) groups_[owner_by_node(node)].push_back(node);
    }
  }

  std::optional<HeaderToSplit> best(Weight importance) {
    const Weight whole = cost_of({header_});
    std::vector<std::pair<Weight, std::string_view>> by_cost;
    for (const auto& [name, nodes] : groups_) {
      Part alone;
      add(name, alone);
      by_cost.emplace_back(cost_of(alone.users), name);
    }
    std::ranges::sort(by_cost);
    std::optional<HeaderToSplit> best;
    Part part;
    for (const auto& [cost, name] : by_cost) {
      Part larger = part;
      add(name, larger);
      const Weight after = cost_of(larger.users);
      const Weight saving = importance * excess(whole, after) * larger.names.size() / groups_.size();
      if (larger.names.size() == groups_.size() || saving <= (best ? best->saving : 0)) continue;
      part = std::move(larger);
      best = {header_, {}, {part.users.begin(), part.users.end()}, whole, after, saving};
    }
    for (const std::string_view name : part.names)
      best->moved.push_back(*std::ranges::min_element(groups_[name], {}, [&](NodeId node) {
        return std::pair(graph_.kind(node) != Kind::type, graph_.node(node).line);
      }));
    if (best) std::ranges::sort(best->moved, {}, [&](NodeId node) { return graph_.node(node).line; });
    return best;
  }

 private:
  struct Part {
    std::set<std::string_view> names;
    std::set<FileId> users;
  };

  // A class, its name and its members stay together.
  [[nodiscard]] std::string_view owner_of(NodeId node) const {
    const auto bare = [&](NodeId each) {
      const std::string_view label = graph_.title(each);
      return graph_.kind(each) == Kind::type && label.find(' ') < label.find('<')
                 ? label.substr(label.find(' ') + 1)
                 : label;
    };
    std::string_view owner = bare(node);
    for (const NodeId other : graph_.nodes_of(header_)) {
      if (graph_.kind(other) != Kind::type) continue;
      const std::string_view name = bare(other);
      const bool is_its_name =
          graph_.kind(node) == Kind::type_name && graph_.node(node).line == graph_.node(other).line;
      if (is_its_name || (owner.starts_with(name) && owner.substr(name.size()).starts_with("::")))
        owner = name;
    }
    return owner;
  }

  void add(std::string_view name, Part& part) {
    if (!part.names.insert(name).second) return;
    for (const NodeId node : groups_[name]) {
      for (const NodeId user : graph_.dependents()[node]) {
        const FileId file = graph_.file_of(user);
        if (file == header_ && is_declaration(graph_.kind(user))) add(owner_by_node(user), part);
        if (file != header_ && file != none) part.users.insert(file);
      }
    }
  }

  std::string_view owner_by_node(NodeId node) {
    const auto [known, is_new] = owners_.try_emplace(node);
    return is_new ? known->second = owner_of(node) : known->second;
  }

  [[nodiscard]] Weight cost_of(const std::set<FileId>& files) const {
    Weight cost = 0;
    for (const FileId reader :
         includers_.search(std::vector(files.begin(), files.end()), Flags(graph_.file_count(), 1)).order)
      cost += model_.project.selection.weights[reader];
    return cost;
  }

  const IncludeModel& model_;
  const Graph& graph_ = model_.project.graph;
  const BasicAdjacency<FileId>& includers_;
  FileId header_;
  std::map<std::string_view, std::vector<NodeId>> groups_;
  std::map<NodeId, std::string_view> owners_;
};

}  // namespace

std::vector<HeaderToSplit> find_splits(const IncludeModel& model, const ByFile<Weight>& importance,
                                       std::size_t most) {
  const Graph& graph = model.project.graph;
  const BasicAdjacency<FileId> includers = model.include_graph().reversed();
  const ByFile<Weight> counts = model.project.counts({Mode::file});
  std::vector<FileId> headers;
  std::ranges::copy_if(graph.files(), std::back_inserter(headers), [&](FileId file) {
    return model.is_editable[file] && importance[file] > 0 && graph.role(file) == FileRole::input;
  });
  std::ranges::stable_sort(headers, std::greater<>(),
                           [&](FileId file) { return counts[file] * importance[file]; });
  constexpr std::size_t most_tried = 30;
  std::vector<HeaderToSplit> splits;
  for (const FileId header : at_most(headers, most_tried)) {
    const std::optional<HeaderToSplit> split = Splitter(model, includers, header).best(importance[header]);
    // It is more work than removing an include, and so must be worth more.
    if (split && split->cost_after * 2 <= split->cost_before && split->saving >= 2 * model.project.unit())
      splits.push_back(*split);
  }
  std::ranges::stable_sort(splits, std::greater<>(), &HeaderToSplit::saving);
  splits.resize(std::min(splits.size(), most));
  return splits;
}

}  // namespace ripple
