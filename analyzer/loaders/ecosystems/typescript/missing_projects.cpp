#include "analyzer/loaders/ecosystems/typescript/missing_projects.hpp"

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "analyzer/loaders/ecosystems/typescript/tsconfig.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/model/merge.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

bool is_declaration(std::string_view path) { return matches_base_name("*.d.ts *.d.mts *.d.cts", path); }

class Patterns {
 public:
  explicit Patterns(const TsConfig::Paths& patterns) {
    if (patterns) globs_ = std::vector<Glob>(patterns->begin(), patterns->end());
  }
  [[nodiscard]] bool match(std::string_view path) const {
    return std::ranges::any_of(globs_, [&](const Glob& glob) { return glob.matches(path); });
  }

 private:
  std::vector<Glob> globs_;
};

std::map<std::string, TsConfig> configs_among(const std::vector<std::string>& found) {
  std::map<std::string, TsConfig> configs;
  for (const std::string& path : found) {
    if (is_tsconfig(path)) configs.emplace(path, read_tsconfig(path));
  }
  for (auto& [path, config] : configs) {
    for (const std::string& reference : config.references) {
      if (!configs.contains(reference)) configs.emplace(reference, read_tsconfig(reference));
      config.is_connected = configs[reference].is_connected = true;
    }
  }
  return configs;
}

// Those whose change reaches past their own folder.
std::vector<std::string> shared_settings(const std::string& path, const TsConfig& config) {
  const auto reaches_out = [&](const TsConfig::Paths& paths) {
    return paths && !std::ranges::all_of(*paths, [&](const std::string& each) {
             return (each + '/').starts_with(folder_part(path));
           });
  };
  std::vector<std::string> shared = config.extended;
  if (reaches_out(config.files) || reaches_out(config.include)) shared.push_back(path);
  return shared;
}

void add_declarations(const Graph& graph, const Root& root, const Patterns& outputs, Gap& gap) {
  for (const FileId file : graph.files()) {
    const std::string_view name = graph.file_name(file);
    if (graph.origin(file) != Origin::external && is_declaration(name) && outputs.match(root.absolute(name)))
      gap.files.emplace_back(name);
  }
}

// Spares the search of a whole tree that has no TypeScript project in it.
bool has_config_nearby(const Graph& graph, const Root& root) {
  const IdRange<FileId> files = graph.files();
  const auto own = std::ranges::find_if(files, [&](FileId file) {
    return graph.origin(file) != Origin::external && is_under_root(graph.file_name(file));
  });
  if (own == files.end()) return false;
  for (std::string_view folder = folder_part(graph.file_name(*own));;
       folder = folder_part(folder.substr(0, folder.size() - 1))) {
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(root.absolute(folder), missing)) {
      if (is_tsconfig(entry.path().native())) return true;
    }
    if (folder.empty()) return false;
  }
}

}  // namespace

Graph with_missing_projects(const Graph& graph, const LoadOptions& options) {
  const Root& root = options.root;
  if (!has_config_nearby(graph, root)) return graph;
  std::vector<std::string> found = files_below(root.folder(), [&](std::string_view path) {
    return (is_tsconfig(path) ||
            (matches_base_name("*.ts *.tsx *.mts *.cts", path) && !is_declaration(path))) &&
           looks_like_project_file(root.name_for(path)) && !contains(path.substr(root.folder().size()), "/.");
  });
  const std::map<std::string, TsConfig> projects = configs_among(found);
  std::erase_if(found, is_tsconfig);
  Metadata metadata = graph.metadata();

  Gap gap{GapKind::not_built, "in a TypeScript project whose build info does not have them",
          "Run `tsc --build --incremental`, and give the folder that holds all the projects."};
  for (auto [path, config] : projects) {
    for (const std::string& shared : shared_settings(path, config))
      metadata.configured_by.push_back(root.name_for(shared));
    if (!config.is_connected && base_name(path) != "tsconfig.json") continue;
    const std::string folder = normal_path(folder_part(path));
    if (!config.files && !config.include) config.include = std::vector{folder};
    const Patterns listed(config.files);
    const Patterns included(config.include);
    const Patterns excluded(config.exclude);
    std::vector<std::string> missing;
    bool is_in_graph = false;
    for (const std::string& source : found) {
      if (!listed.match(source) && (!included.match(source) || excluded.match(source))) continue;
      const bool is_known = graph.find_file(root.name_for(source)).has_value();
      is_in_graph = is_in_graph || is_known;
      if (!is_known) missing.push_back(root.name_for(source));
    }
    // An editor's tsconfig.json often has more files than the one beside it that is built.
    if ((missing.empty() && is_under_root(root.name_for(path))) || (is_in_graph && !config.is_connected))
      continue;
    gap.files.insert(gap.files.end(), missing.begin(), missing.end());
    add_declarations(graph, root, Patterns(config.outputs.value_or(std::vector{folder})), gap);
  }
  return with_gaps(graph.with(std::move(metadata)), {&gap, 1});
}

}  // namespace ripple
