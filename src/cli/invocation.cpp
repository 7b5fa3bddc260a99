#include "src/cli/invocation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analyzer/loaders/load_graph.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"
#include "src/cli/config_file.hpp"
#include "src/cli/options.hpp"
#include "src/cli/terminal.hpp"
#include "src/workspace/project_root.hpp"

namespace ripple {

Workspace open_workspace(Settings flags) {
  if (const Text config = flags.config ? flags.config : config_file_in(root_folder(flags.root)))
    apply_config_file(*config, flags);
  return {std::move(flags), terminal_feedback()};
}

Workspace open_workspace(Settings flags, Texts& names) {
  if (flags.graph && !looks_like_graph(*flags.graph)) {
    Settings without_graph = flags;
    without_graph.graph.reset();
    if (Workspace workspace = open_workspace(without_graph); workspace.find_graph()) {
      names.insert(names.begin(), *flags.graph);
      return workspace;
    }
  }
  return open_workspace(std::move(flags));
}

Workspace open_workspace(Settings flags, std::span<Text* const> names, const Texts& roles) {
  if (*names.back()) return open_workspace(std::move(flags));
  Texts given;
  for (const Text* name : names) {
    if (*name) given.push_back(**name);
  }
  Workspace workspace = open_workspace(std::move(flags), given);
  if (given.size() < names.size())
    throw Error(
        roles[given.size()] + " is required",
        fmt::format("Give GRAPH {}. GRAPH may be left out if there is a default.", fmt::join(roles, " ")));
  for (std::size_t index = 0; index < names.size(); ++index) *names[index] = given[index];
  return workspace;
}

void note_unused(Settings flags, std::string_view options, std::string_view where) {
  for (const Option& option : stored_options(flags) + policy_options(flags.policy)) {
    if (option.is_given() && is_one_of(option.long_name(), options))
      print_note(fmt::format("{} has no effect {}", option.long_name(), where));
  }
}

void note_unused(const Settings& flags, Question question, const BaseSettings& base) {
  if (base.root && !base.graph) throw Error("--base-root needs a base", "Add --base OLD.");
  if (question.mode != Mode::signature && question.edit != EditScope::any)
    note_unused(flags, "--edit", "outside signature mode");
}

}  // namespace ripple
