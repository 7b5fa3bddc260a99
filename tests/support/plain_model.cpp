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

}  // namespace ripple
