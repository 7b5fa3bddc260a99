// Sources, and all that a compiler or a generator reads, are files. A source's own node stands for its
// compile step too, unless that would mix two things up: then each step is a node of its own, in the source's
// file.
#include "analyzer/loaders/ecosystems/cxx/step_graph.hpp"

#include <filesystem>
#include <utility>

namespace ripple {
namespace {

class StepTranslator {
 public:
  StepTranslator(const Build& build, const Producers& producers, GraphBuilder& builder)
      : build_(build), producers_(producers), builder_(builder) {}

  StepsInGraph run() && {
    for (std::uint32_t index = 0; index < build_.steps.size(); ++index) {
      const Action action = build_.steps[index].action;
      if (action == Action::compile || action == Action::link) need(index);
    }
    for (std::size_t next = 0; next < result_.steps.size();)
      note_uses(build_.steps[result_.steps[next++]]);  // The list grows.
    builder_.expect_dependencies(use_count_);
    for (const std::uint32_t index : result_.steps) result_.step_nodes[index] = add_node(build_.steps[index]);
    for (const std::uint32_t index : result_.steps)
      add_dependencies(build_.steps[index], result_.step_nodes[index]);
    add_data_made_by_programs();
    return std::move(result_);
  }

 private:
  struct Uses {
    bool has_node = false;
    bool is_read_by_compiler = false;
    bool is_included = false;
    bool is_compiled = false;
    bool is_shared = false;  // By several steps.
    const BuildStep* first_user = nullptr;
  };

  void need(std::uint32_t step) {
    if (build_.steps[step].action != Action::collate && std::exchange(is_needed_[step], 1) == 0)
      result_.steps.push_back(step);
  }

  void note_uses(const BuildStep& step) {
    const auto note = [&](PathId path, bool is_read_by_compiler) {
      Uses& uses = uses_[path];
      uses.is_read_by_compiler = uses.is_read_by_compiler || is_read_by_compiler;
      uses.is_shared = uses.is_shared || (uses.first_user != nullptr && uses.first_user != &step);
      if (uses.first_user != nullptr) return;
      uses.first_user = &step;
      producers_.for_each(path, [&](std::uint32_t maker) { need(maker); });
    };
    use_count_ += step.inputs.size() + step.recorded.size() + 2 * step.sources().size() + step.outputs.size();
    for (const PathId path : step.inputs) note(path, false);
    for (const PathId path : step.recorded) note(path, step.runs_compiler());
    for (const PathId path : step.included) note(path, true);
    for (const PathId path : step.sources()) {
      note(path, true);
      uses_[path].is_compiled = true;
    }
  }

  FileId file_for(PathId path, FileRole role) {
    FileId& file = result_.files[path];
    if (file == none) {
      file = builder_.add_file(build_.name(path));
      builder_.set_role(file, uses_[path].is_compiled ? FileRole::counted : role);
    }
    return file;
  }

  NodeId file_node(PathId path, FileRole role) { return builder_.whole_file(file_for(path, role)); }

  NodeId add_step_node(PathId source, const BuildStep& step, const std::string& name) {
    // In DOT, an id names one node of the whole graph.
    const std::string key = step.members.empty() ? name : name + " for " + std::string(build_.name(source));
    return builder_.add_node({.file = file_for(source, FileRole::counted),
                              .kind = Kind::step,
                              .key = key,
                              .signature = step.code_fingerprint,
                              .body = step.fingerprint});
  }

  NodeId add_node(const BuildStep& step) {
    const std::string name = build_.short_name(step.outputs.front());
    if (step.action == Action::link) return file_node(step.outputs.front(), FileRole::target);
    if (step.action == Action::precompile) return file_node(step.outputs.front(), FileRole::product);
    if (step.action == Action::compile && step.members.empty())
      return uses_[step.source].is_shared || step.has_own_node ? add_step_node(step.source, step, name)
                                                               : file_node(step.source, FileRole::counted);
    const NodeId rule = builder_.add_node(
        {.kind = Kind::rule, .key = name, .signature = step.code_fingerprint, .body = step.fingerprint});
    for (const PathId member : step.members) builder_.add_dependency(add_step_node(member, step, name), rule);
    return rule;
  }

  // The build's own notes, names of modules, and targets that are no files.
  [[nodiscard]] bool is_plumbing(PathId path) const {
    if (build_.lies_in_private_folder(path) || build_.name(path).starts_with("(module) ")) return true;
    return !uses_[path].is_read_by_compiler && build_.lies_in_build_folder(path) &&
           (is_out_of_source_ || !is_there(build_.absolute(path)));
  }

  // What stands for a path that is read; `none` if nobody edits it.
  NodeId node_for(PathId path) {
    const BuildStep* const maker = producers_.first(path);
    if (maker == nullptr) return is_plumbing(path) ? none : file_node(path, FileRole::input);
    std::vector<NodeId> makers;
    producers_.for_each(path, [&](std::uint32_t step) {
      if (result_.step_nodes[step] != none) makers.push_back(result_.step_nodes[step]);
    });
    const bool is_generated_file = uses_[path].is_read_by_compiler && maker->action >= Action::generate;
    if (!is_generated_file && makers.size() < 2) return makers.empty() ? none : makers.front();
    const NodeId node = is_generated_file
                            ? file_node(path, FileRole::input)
                            : builder_.add_node({.kind = Kind::rule,
                                                 .key = "any step for " + std::string(build_.name(path))});
    for (const NodeId each : makers) builder_.add_dependency(node, each);
    return node;
  }

  void add_dependencies(const BuildStep& step, NodeId node) {
    const auto add = [&](PathId path) {
      // A linker also reads the system's libraries.
      if (step.action == Action::link && producers_.first(path) == nullptr &&
          !is_under_root(build_.name(path)))
        return;
      if (!std::exchange(uses_[path].has_node, true)) path_nodes_[path] = node_for(path);
      if (path_nodes_[path] != none) builder_.add_dependency(node, path_nodes_[path]);
    };
    if (step.also_links && step.action == Action::compile)
      builder_.add_dependency(file_node(step.outputs.front(), FileRole::target), node);
    std::ranges::for_each(step.sources(), add);
    std::ranges::for_each(step.inputs, add);
    std::ranges::for_each(step.recorded, add);
    for (const PathId path : step.included) {
      if (std::exchange(uses_[path].is_included, true)) continue;
      if (producers_.first(path) != nullptr) node_for(path);
      if (!is_plumbing(path) || uses_[path].is_compiled) file_for(path, FileRole::input);
    }
  }

  // No step reads it, so a test may.
  void add_data_made_by_programs() {
    for (std::uint32_t index = 0; index < build_.steps.size(); ++index) {
      const BuildStep& step = build_.steps[index];
      if (is_needed_[index] || step.action != Action::generate) continue;
      for (const PathId input : step.inputs) {
        const BuildStep* const maker = producers_.first(input);
        if (maker == nullptr || maker->action != Action::link ||
            build_.lies_in_private_folder(step.outputs.front()))
          continue;
        std::error_code ignored;
        if (std::filesystem::is_regular_file(
                std::filesystem::symlink_status(build_.absolute(step.outputs.front()), ignored)))
          builder_.add_dependency(builder_.add_node({.kind = Kind::runtime, .key = generated_data}),
                                  node_for(input));
      }
    }
  }

  const Build& build_;
  const Producers& producers_;
  GraphBuilder& builder_;
  StepsInGraph result_{
      {}, std::vector<FileId>(build_.path_count(), none), std::vector<NodeId>(build_.steps.size(), none)};
  bool is_out_of_source_ = build_.is_out_of_source();
  std::size_t use_count_ = 0;
  Flags is_needed_ = Flags(build_.steps.size());

  std::vector<Uses> uses_ = std::vector<Uses>(build_.path_count());
  std::vector<NodeId> path_nodes_ = std::vector<NodeId>(build_.path_count(), none);
};

}  // namespace

StepsInGraph add_steps(const Build& build, const Producers& producers, GraphBuilder& builder) {
  return StepTranslator(build, producers, builder).run();
}

}  // namespace ripple
