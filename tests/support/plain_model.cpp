#include "tests/support/plain_model.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ripple {

Names PlainModel::files() const {
  Names names;
  for (const auto& [id, node] : nodes) names.insert(node.file);
  names.erase("");
  return names;
}

Names PlainModel::affected(Mode mode, const std::map<std::string, bool>& edited) const {
  const auto unit = [&](const std::string& id) {
    return mode == Mode::file && !nodes.at(id).file.empty() ? nodes.at(id).file : id;
  };
  const auto passes = [&](const std::string& id) {
    const PlainNode& node = nodes.at(id);
    const bool shields = !node.returns.empty() && node.leaks.empty();
    if (mode == Mode::floor) return edited.contains(id) || node.file.empty();
    return mode != Mode::signature || !shields || (edited.contains(id) && edited.at(id));
  };
  Names analyzed;
  for (const auto& [id, signature_changed] : edited) analyzed.insert(unit(id));
  for (bool grew = true; grew;) {
    grew = false;
    for (const auto& [dependent, dependency] : edges) {
      if (analyzed.contains(unit(dependency)) && passes(dependency))
        grew |= analyzed.insert(unit(dependent)).second;
    }
  }
  Names names;
  for (const auto& [id, node] : nodes) {
    if (analyzed.contains(unit(id)) && !node.file.empty()) names.insert(node.file);
  }
  return names;
}

Names PlainModel::affected(Question question, const std::string& changed_file) const {
  std::map<std::string, bool> edited;
  for (const auto& [id, node] : nodes) {
    if (node.file == changed_file) edited[id] = question.edit == EditScope::any;
  }
  return affected(question.mode, edited);
}

Names PlainModel::affected_since(const PlainModel& before, Mode mode, const Names& named) const {
  PlainModel both = *this;
  both.nodes.insert(before.nodes.begin(), before.nodes.end());
  both.edges.insert(before.edges.begin(), before.edges.end());
  const auto dependencies = [](const PlainModel& model, const std::string& id) {
    Names names;
    for (const auto& [dependent, dependency] : model.edges) {
      if (dependent == id) names.insert(dependency);
    }
    return names;
  };
  std::map<std::string, bool> edited;
  for (const auto& [id, node] : both.nodes) {
    const bool in_both = nodes.contains(id) && before.nodes.contains(id);
    const PlainNode& old = in_both ? before.nodes.at(id) : node;
    if (!in_both || old.signature != node.signature || old.returns != node.returns ||
        old.leaks != node.leaks) {
      edited[id] = true;
    } else if (old.body != node.body || dependencies(before, id) != dependencies(*this, id) ||
               (node.body.empty() && named.contains(node.file))) {
      edited[id] = false;
    }
  }
  return both.affected(mode, edited);
}

Counts PlainModel::counts(Question question) const {
  Counts result;
  for (const std::string& file : files()) result[file] = affected(question, file).size();
  return result;
}

Graph PlainModel::load(std::mt19937& random) const {
  std::vector<std::string> statements;
  for (const auto& [id, node] : nodes) {
    statements.push_back(
        node.file.empty()
            ? id + " [kind=rule]"
            : fmt::format(
                  R"({} [file="{}", returns="{}", leaks="{}", inferred="{}", signature="{}", body="{}"])", id,
                  node.file, node.returns, node.leaks, node.inferred, node.signature, node.body));
  }
  for (const auto& [dependent, dependency] : edges)
    statements.push_back(fmt::format("{} -> {}", dependent, dependency));
  std::ranges::shuffle(statements, random);
  return dot(fmt::format("{}", fmt::join(statements, ";\n")));
}

PlainModel random_model(std::mt19937& random, std::uint32_t most_files) {
  PlainModel model;
  const std::uint32_t files = 1 + below(random, most_files);
  const std::uint32_t count = files + below(random, std::size_t{2} * files);
  for (std::uint32_t index = 0; index < count; ++index) {
    PlainNode& node = model.nodes[fmt::format("n{}", index)];
    if (index > 0 && below(random, 12) == 0) continue;
    node = {.file = fmt::format("f{}.cr", below(random, files)), .signature = "s", .body = "b"};
    if (below(random, 3) == 0) node.returns = "Int32";
    if (below(random, 6) == 0) node.leaks = "yield";
    if (node.returns.empty() && node.leaks.empty() && below(random, 3) != 0) node.inferred = "String";
  }
  const bool acyclic = below(random, 2) == 0;
  for (std::uint32_t left = below(random, std::size_t{2} * count + 1); left > 0; --left) {
    std::uint32_t from = below(random, count);
    std::uint32_t to = below(random, count);
    if (acyclic && from < to) std::swap(from, to);
    if (from != to) model.edges.emplace(fmt::format("n{}", from), fmt::format("n{}", to));
  }
  return model;
}

PlainModel edited_model(PlainModel model, std::mt19937& random) {
  const auto any_id = [&] {
    return std::next(model.nodes.begin(), below(random, model.nodes.size()))->first;
  };
  for (std::uint32_t left = 1 + below(random, 6); left > 0; --left) {
    const std::string id = any_id();
    PlainNode& node = model.nodes[id];
    switch (node.file.empty() ? 0 : below(random, 11)) {
      case 1:
        node.body += "x";
        break;
      case 2:
        node.signature += "x";
        break;
      case 3:
        node.returns = node.returns.empty() ? "Nil" : "";
        break;
      case 4:
        node.leaks = node.leaks.empty() ? "yield" : "";
        break;
      case 5:
        if (!model.edges.empty())
          model.edges.erase(std::next(model.edges.begin(), below(random, model.edges.size())));
        break;
      case 6: {
        const std::string added = fmt::format("added{}", left);
        model.edges.emplace(added, any_id());
        model.edges.emplace(id, added);
        model.nodes[added] = {.file = below(random, 2) == 0 ? node.file : added + ".cr", .body = "b"};
        break;
      }
      case 7:
        if (id == "n0") break;
        std::erase_if(model.edges, [&](const auto& edge) { return edge.first == id || edge.second == id; });
        model.nodes.erase(id);
        break;
      default:
        if (const std::string other = any_id(); other != id) model.edges.emplace(id, other);
    }
  }
  return model;
}

}  // namespace ripple
