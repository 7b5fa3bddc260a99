#include <fmt/format.h>

#include <filesystem>

#include "analyzer/advice/include_model.hpp"
#include "analyzer/support/text.hpp"
#include "src/extract/clang/source_graph.hpp"
#include "src/patch/patch.hpp"

namespace ripple {
namespace {

// `#  include "a/b.h" // c` as `#  include `, `"`, `a/b.h` and `"`.
struct IncludeLine {
  explicit IncludeLine(std::string_view line) {
    const std::size_t open = line.find_first_of("<\"");
    const std::size_t close = line.find_first_of(">\"", open + 1);
    if (!trimmed(line).starts_with('#') || !contains(line.substr(0, open), "include") ||
        close == std::string_view::npos || open == std::string_view::npos)
      return;
    start = line.substr(0, open);
    name = line.substr(open + 1, close - open - 1);
    is_quoted = line[open] == '"';
    opens_comment = contains(line, "/*") && !contains(line, "*/");
  }

  [[nodiscard]] std::string spelled(std::string_view other) const {
    return fmt::format(fmt::runtime(is_quoted ? "\"{}\"" : "<{}>"), other);
  }

  std::string start;
  std::string name;  // Empty if the line is no plain include.
  bool is_quoted = false;
  bool opens_comment = false;
};

class IncludeEditor {
 public:
  IncludeEditor(const IncludeModel& model, const Root& root) : model_(model), root_(root), originals_(root) {}

  // Returns false if a line is not as the edit needs it.
  bool apply(const IncludeToRemove& edit, EditedFiles& files) {
    const IncludeLine removed = original_line(edit.includer, edit.line);
    if (removed.name.empty() || removed.opens_comment) return false;
    EditedFile& includer = files[graph_.file_name(edit.includer)];
    has_line_numbers_in_code(graph_, edit.includer) ? includer.replace(edit.line, "")
                                                    : includer.remove(edit.line);
    for (const Replacement& made : edit.replacements) {
      const IncludeLine beside = original_line(made.file, made.line);
      if (beside.name.empty() || beside.opens_comment) return false;
      add(made,
          made.header == none ? std::string(graph_.title(made.type_name))
                              : beside.start + spelling_for(made.file, made.header),
          files[graph_.file_name(made.file)]);
    }
    // An include that stood between two empty lines would leave them together.
    const bool leaves_gap = edit.line > 1 && includer.is_removed_alone(edit.line) &&
                            !includer.is_edited(edit.line - 1) && includer.line(edit.line - 1).empty() &&
                            edit.line < includer.line_count() && !includer.is_edited(edit.line + 1) &&
                            includer.line(edit.line + 1).empty();
    if (leaves_gap) includer.remove(edit.line + 1);
    return true;
  }

 private:
  IncludeLine original_line(FileId file, std::uint32_t number) {
    return IncludeLine(number == 0 ? "" : originals_[graph_.file_name(file)].line(number));
  }

  // Where line numbers are compiled in, a new line takes the place of an empty one.
  void add(const Replacement& made, const std::string& text, EditedFile& file) {
    std::uint32_t last = made.line;
    while (!original_line(made.file, last + 1).name.empty()) ++last;
    if (has_line_numbers_in_code(graph_, made.file)) {
      for (std::uint32_t line = made.line;
           line <= file.line_count() &&
           (file.line(line).empty() || !original_line(made.file, line).name.empty() || file.is_edited(line));
           ++line) {
        if (file.line(line).empty()) return file.replace(line, text);
      }
    }
    file.add_after(made.header == none ? last : made.line, text);
  }

  // As the file spells other headers of that folder, else as another file spells this one, else from a folder
  // that the file is seen to search, else by the way there.
  std::string spelling_for(FileId file, FileId header) {
    const std::string_view wanted = graph_.file_name(header);
    std::string in_same_search;
    for (const IncludeModel::Include& include : model_.includes[file]) {
      const IncludeLine line = original_line(file, include.line);
      const std::string_view other = graph_.file_name(include.header);
      if (line.name.empty() || !is_under_root(wanted) || !is_under_root(other)) continue;
      if (folder_part(other) == folder_part(wanted))
        return line.spelled(std::string(folder_part(line.name)).append(base_name(wanted)));
      const std::string_view searched = other.substr(0, other.size() - line.name.size());
      if (in_same_search.empty() && other.ends_with(line.name) && wanted.starts_with(searched))
        in_same_search = line.spelled(wanted.substr(searched.size()));
    }
    for (const FileId other : graph_.files()) {
      for (const IncludeModel::Include& include : is_under_root(graph_.file_name(other))
                                                      ? model_.includes[other]
                                                      : std::vector<IncludeModel::Include>()) {
        const IncludeLine line =
            include.header == header ? original_line(other, include.line) : IncludeLine("");
        const bool is_from_its_folder =
            line.is_quoted && joined_path(folder_part(graph_.file_name(other)), line.name) == wanted;
        if (!line.name.empty() && !is_from_its_folder) return line.spelled(line.name);
      }
    }
    if (!in_same_search.empty()) return in_same_search;
    const std::filesystem::path folder =
        std::filesystem::path(root_.absolute(graph_.file_name(file))).parent_path();
    return fmt::format("\"{}\"",
                       std::filesystem::path(root_.absolute(wanted)).lexically_relative(folder).native());
  }

  const IncludeModel& model_;
  const Graph& graph_ = model_.project.graph;
  const Root& root_;
  EditedFiles originals_;
};

// Whether every source that reads one of `touched` still compiles, and to the same code.
bool holds(const EditedFiles& files, const std::vector<FileId>& touched, const Graph& graph,
           const Workspace& workspace) {
  SourceExtraction trial{workspace.root().absolute(graph.metadata().extracted_with.back()), true};
  const Spread readers = spread(Flow(graph, Mode::file), edits_in(graph, touched, EditScope::any));
  for (const FileId file : graph.files()) {
    if (readers.affects(file) && graph.role(file) == FileRole::counted)
      trial.only.emplace(graph.file_name(file));
  }
  if (trial.only.empty()) return true;
  for (auto& [name, text] : files.texts())
    trial.replacements[workspace.root().absolute(name)] = std::move(text);
  LoadOptions options = workspace.load_options();
  options.cache_folder.clear();
  const Comparison comparison(graph, extract_sources(trial, options, workspace.feedback()));
  const MergedGraph& both = comparison.merged;
  return std::ranges::count(comparison.after.gaps(), GapKind::unreadable, &Gap::kind) == 0 &&
         std::ranges::all_of(both.graph.nodes(), [&](NodeId node) {
           const Node now = both.graph.node(node);
           const bool was_tried =
               now.kind == Kind::step && trial.only.contains(both.graph.file_name(now.file));
           return !was_tried || (both.in_first[node] != none && both.in_second[node] != none &&
                                 graph.node(both.in_first[node]).signature == now.signature);
         });
}

void add_touched_files(const IncludeToRemove& edit, std::vector<FileId>& files) {
  files.push_back(edit.includer);
  for (const Replacement& made : edit.replacements) files.push_back(made.file);
}

}  // namespace

// Most often all the edits hold, and one compilation of each source shows that. If not, they are tried one by
// one.
Patch patch_includes(const Workspace& workspace, const Project& project, std::size_t most,
                     const FileFlags& also_editable) {
  const IncludeModel model(project, also_editable);
  IncludeEditor editor(model, workspace.root());
  for (bool tries_each = false;; tries_each = true) {
    Patch patch{{}, EditedFiles(workspace.root())};
    std::vector<FileId> all_touched;
    const auto accepts = [&](const IncludeToRemove& edit) {
      EditedFiles files = patch.files;
      std::vector<FileId> touched;
      add_touched_files(edit, touched);
      const bool is_accepted =
          editor.apply(edit, files) && (!tries_each || holds(files, touched, project.graph, workspace));
      if (!is_accepted) {
        ++patch.dropped;
        return false;
      }
      add_touched_files(edit, all_touched);
      patch.files = std::move(files);
      return true;
    };
    patch.advice = advise(project, {Mode::file}, project.importance(), most, {also_editable, accepts});
    if (tries_each || holds(patch.files, all_touched, project.graph, workspace)) return patch;
  }
}

}  // namespace ripple
