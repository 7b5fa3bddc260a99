// tsc checks again each changed file and, if its declarations changed, every importer at any distance. So a
// file has two nodes: its implementation, which shields, and a relay for its imports, which does not.
#include "analyzer/loaders/ecosystems/typescript/project_linker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>
#include <unordered_set>

#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/support/lists.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// By the path of a declaration file: the sources that it was written from.
using Sources = std::unordered_map<std::string, std::vector<const TypeScriptFile*>>;

std::string declaration_for(std::string_view path) {
  const std::string_view extension = extension_of(path);
  const std::string_view module_kind =
      extension.starts_with(".m") || extension.starts_with(".c") ? extension.substr(1, 1) : "";
  return fmt::format("{}.d.{}ts", path.substr(0, path.size() - extension.size()), module_kind);
}

// Build info lacks the default for rootDir, which may be any folder that holds all the sources.
std::vector<std::string> possible_source_folders(const BuildInfo& project,
                                                 const std::vector<const TypeScriptFile*>& sources) {
  if (!project.source_folder.empty()) return {project.source_folder + '/'};
  std::string_view shared = folder_part(sources.front()->path);
  for (const TypeScriptFile* source : sources) {
    while (!source->path.starts_with(shared)) shared = folder_part(shared.substr(0, shared.size() - 1));
  }
  std::vector<std::string> folders{std::string(shared)};
  while (!shared.empty()) folders.emplace_back(shared = folder_part(shared.substr(0, shared.size() - 1)));
  return folders;
}

void add_copies(const BuildInfo& project, const std::vector<const TypeScriptFile*>& files,
                const std::vector<std::string>& folders, Sources& written) {
  for (const TypeScriptFile* file : files) {
    if (project.output_folder.empty() || file->path.starts_with(project.output_folder + '/')) continue;
    for (const std::string& folder : folders) {
      if (!folder.empty() && file->path.starts_with(folder))
        written[joined_path(project.output_folder, file->path.substr(folder.size()))].push_back(file);
    }
  }
}

void add_declarations_of(const BuildInfo& project, Sources& written) {
  std::vector<const TypeScriptFile*> sources;
  std::vector<const TypeScriptFile*> data;  // JSON, which is copied to the output.
  std::unordered_set<std::string_view> read;
  for (const TypeScriptFile& file : project.files) {
    if (file.is_declaration()) read.insert(file.path);
    if (!file.is_declaration() && !file.is_library())
      (file.path.ends_with(".json") ? data : sources).push_back(&file);
  }
  if (sources.empty() && data.empty()) return;
  const std::vector<std::string> folders = possible_source_folders(project, sources.empty() ? data : sources);
  add_copies(project, data, folders, written);
  for (const TypeScriptFile* source : sources) {
    const auto add = [&](std::string_view path) {
      if (const std::string output = declaration_for(path); !read.contains(output))
        written[output].push_back(source);
    };
    if (!project.bundle.empty() || project.declaration_folder.empty()) {
      add(project.bundle.empty() ? source->path : project.bundle);
      continue;
    }
    for (const std::string& folder : folders) {
      if (source->path.starts_with(folder))
        add(joined_path(project.declaration_folder, source->path.substr(folder.size())));
    }
  }
}

class ProjectLinker {
 public:
  ProjectLinker(std::span<const BuildInfo> projects, GraphBuilder& builder)
      : projects_(projects), builder_(builder) {
    for (const BuildInfo& project : projects) {
      if (projects.size() > 1) add_declarations_of(project, written_);
    }
    // A project reads another's copy of a JSON file, which is no source of its own.
    for (auto& [output, sources] : written_)
      std::erase_if(sources, [&](const TypeScriptFile* source) { return written_.contains(source->path); });
    std::erase_if(written_, [](const auto& entry) { return entry.second.empty(); });
  }

  void link() {
    add_files();
    for (const BuildInfo& project : projects_) add_dependencies(project);
  }

 private:
  struct Nodes {
    NodeId implementation;
    NodeId imports;
  };

  // A version is a hash of the text: SHA-256 up to TypeScript 6, and then XXH3.
  void record_version(FileId file, const std::vector<std::string_view>& versions) {
    if (versions.size() > 1) {
      builder_.add_gap(
          {GapKind::edited, "edited after one of its projects was built", "Run `tsc --build` again."},
          {file});
    } else if (!versions.empty() && (versions[0].size() == 64 || versions[0].size() == 32)) {
      builder_.set_digest(file,
                          fmt::format("{}:{}", versions[0].size() == 64 ? "sha256" : "xxh128", versions[0]));
    }
  }

  // A file can be in several projects, which need not agree on it.
  void add_files() {
    struct Fingerprints {
      std::vector<std::string_view> signatures;
      std::vector<std::string> bodies;
      std::vector<std::string_view> versions;
    };
    ByFile<Fingerprints> by_file;
    for (const BuildInfo& project : projects_) {
      for (const TypeScriptFile& file : project.files) {
        if (written_.contains(file.path)) continue;
        // An import that resolves elsewhere is a change too, though the text is the same.
        std::vector<std::string_view> imported;
        for (const std::size_t index : file.imports) imported.push_back(project.files[index].name);
        sort_unique(imported);
        const FileId id =
            builder_.add_file(file.name, file.is_default_library ? Origin::external : Origin::unmarked);
        by_file.resize(std::max<std::size_t>(by_file.size(), id + 1));
        if (!file.is_library()) by_file[id].versions.push_back(file.version);
        by_file[id].signatures.push_back(file.signature);
        by_file[id].bodies.push_back(
            digest_of(fmt::format("{} {}", file.version, fmt::join(imported, "\n"))));
      }
    }
    for (const FileId id : by_file.ids()) {
      auto& [signatures, bodies, versions] = by_file[id];
      sort_unique(versions);
      record_version(id, versions);
      sort_unique(signatures);
      sort_unique(bodies);
      const std::string name(builder_.file_name(id));
      nodes_.push_back({builder_.add_node({.file = id,
                                           .kind = Kind::toplevel,
                                           .key = name,

                                           .signature = fmt::to_string(fmt::join(signatures, " ")),
                                           .body = fmt::to_string(fmt::join(bodies, " ")),
                                           .shield = "the same declarations"}),
                        builder_.add_node({.file = id, .kind = Kind::relay, .key = name + " (imports)"})});
    }
  }

  [[nodiscard]] std::vector<Nodes> nodes_for(const TypeScriptFile& file) {
    const auto sources = written_.find(file.path);
    std::vector<Nodes> nodes;
    for (const TypeScriptFile* source : sources == written_.end() ? std::vector{&file} : sources->second)
      nodes.push_back(nodes_[builder_.add_file(source->name)]);
    return nodes;
  }

  void add_dependencies(const BuildInfo& project) {
    std::vector<std::vector<Nodes>> nodes;
    nodes.reserve(project.files.size());
    for (const TypeScriptFile& file : project.files) nodes.push_back(nodes_for(file));
    const auto depend_on_file = [&](NodeId dependent, std::size_t index) {
      for (const Nodes& used : nodes[index]) {
        builder_.add_dependency(dependent, used.implementation);
        builder_.add_dependency(dependent, used.imports);
      }
    };
    const bool is_alone = projects_.size() == 1;
    const NodeId globals = builder_.add_node(
        {.kind = Kind::rule,
         .key = is_alone ? "(global scope)" : fmt::format("(global scope of {})", project.name)});
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      const TypeScriptFile& file = project.files[index];
      if (file.is_global) depend_on_file(globals, index);
      if (written_.contains(file.path)) continue;  // Its own project has its dependencies.
      const NodeId imports = nodes[index].front().imports;
      for (const std::size_t imported : file.imports) depend_on_file(imports, imported);
      // Through a shared library, one project's globals would reach every other.
      if (!file.is_library() || (is_alone && project.checks_libraries))
        builder_.add_dependency(imports, globals);
    }
  }

  std::span<const BuildInfo> projects_;
  GraphBuilder& builder_;
  Sources written_;
  ByFile<Nodes> nodes_;
};

}  // namespace

void add_typescript_projects(std::span<const BuildInfo> projects, GraphBuilder& builder) {
  ProjectLinker(projects, builder).link();
  builder.metadata().add_format("tsbuildinfo");
  builder.metadata().traits = {.restates_files = true, .is_located = true};
}

}  // namespace ripple
