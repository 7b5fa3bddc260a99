#include <fmt/format.h>

#include <filesystem>

#include "analyzer/advice/assumptions.hpp"
#include "analyzer/loaders/io/atomic_write.hpp"
#include "analyzer/support/text.hpp"
#include "src/patch/patch.hpp"
#include "src/system/process.hpp"
#include "src/system/scratch_folder.hpp"

namespace ripple {
namespace {

namespace fs = std::filesystem;

// Moves to just after the parenthesis that closes the one at `at`. Returns false if there is none.
bool skip_parameters(const EditedFile& file, std::uint32_t& number, std::size_t& at) {
  int depth = 0;
  char quote = 0;
  for (; number <= file.line_count(); ++number, at = 0) {
    const std::string_view line = file.line(number);
    for (; at < line.size() && (quote != 0 || line[at] != '#'); ++at) {
      const char c = line[at];
      if (quote != 0 && c == '\\') ++at;
      if (c == quote || (quote == 0 && (c == '"' || c == '\''))) quote = quote == 0 ? c : '\0';
      if (quote == 0 && c == '(') ++depth;
      if (quote != 0 || c != ')' || --depth != 0) continue;
      ++at;
      return true;
    }
  }
  return false;
}

bool add_return_type(const Node& method, EditedFile& file) {
  const std::string_view name = method.label.substr(method.label.find_last_of("#.") + 1);
  std::uint32_t number = method.line;
  const std::string_view first = file.line(number);
  std::size_t at = first.find("def ");
  for (; at != std::string_view::npos; at = first.find("def ", at + 1)) {
    const std::size_t start = first.find_first_not_of(' ', at + 4);
    const std::size_t end = std::min(first.find_first_of(" (;#", start), first.size());
    if (start == std::string_view::npos || split(first.substr(start, end - start), ".").back() != name)
      continue;
    at = first.substr(end).starts_with(" (") ? end + 1 : end;
    if (first.substr(at).starts_with('(') && !skip_parameters(file, number, at)) return false;
    file.replace(number, std::string(file.line(number)).insert(at, fmt::format(" : {}", method.inferred)));
    return true;
  }
  return false;
}

// Makes `copy` look like `folder`, with links for all but the edited files and the folders that lead to them.
void overlay(const fs::path& folder, const fs::path& copy, const std::string& prefix,
             const std::map<std::string, std::string>& texts) {
  fs::create_directories(copy);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = prefix + entry.path().filename().native();
    const auto below = texts.lower_bound(name + '/');
    if (texts.contains(name)) {
      write_atomically(copy / entry.path().filename(), texts.at(name));
    } else if (below != texts.end() && below->first.starts_with(name + '/')) {
      overlay(entry.path(), copy / entry.path().filename(), name + '/', texts);
    } else {
      fs::create_symlink(entry.path(), copy / entry.path().filename());
    }
  }
}

bool compiles(const EditedFiles& files, const Graph& graph, const Workspace& workspace) {
  const ScratchFolder scratch;
  const fs::path copy = fs::path(scratch.path()) / "root";
  overlay(workspace.root().folder(), copy, "", files.texts());
  Process crystal{{"crystal", "build", "--no-codegen", "../all.cr"}, copy, {"PWD=" + copy.native()}};
  std::string all;
  for (const std::string& word : std::span(graph.metadata().extracted_with).subspan(1)) {
    if (word.starts_with("-D")) crystal.arguments.push_back(word);
    if (!word.starts_with("-D"))
      all += fmt::format("require \"./root/{}\"\n",
                         replaced(replaced(replaced(word, "\\", "\\\\"), "\"", "\\\""), "#", "\\#"));
  }
  write_atomically(scratch.path() + "/all.cr", all);
  workspace.feedback().activity("Compiling the edited program");
  return run_process(crystal).succeeded();
}

}  // namespace

Patch patch_return_types(const Workspace& workspace, const Project& project, std::size_t most) {
  const Question question{Mode::signature, workspace.question().edit};
  const Advice proposed = advise(project, question, project.importance(), most);
  const Graph& graph = project.graph;
  for (bool tries_each = false;; tries_each = true) {
    Patch patch{{question, proposed.total_before, {}}, EditedFiles(workspace.root())};
    std::vector<NodeId> declared;
    for (AdviceStep step : proposed.steps) {
      const NodeId method = std::get<ReturnTypeToDeclare>(step.edit).function;
      EditedFiles files = patch.files;
      if (!add_return_type(graph.node(method), files[graph.file_name(graph.file_of(method))]) ||
          (tries_each && !compiles(files, graph, workspace))) {
        ++patch.dropped;
        continue;
      }
      patch.files = std::move(files);
      declared.push_back(method);
      Project edited = project;
      edited.graph = assuming(graph, declared, {});
      if (patch.dropped > 0)
        step.total_after = advise(edited, question, project.importance(), 0).total_before;
      patch.advice.steps.push_back(step);
    }
    if (tries_each || declared.empty() || compiles(patch.files, graph, workspace)) return patch;
    if (!compiles(EditedFiles(workspace.root()), graph, workspace))
      throw Error(
          "the program does not compile even without the edits",
          "`crystal build --no-codegen` must pass in the root, on the files that the graph was made from.");
  }
}

}  // namespace ripple
