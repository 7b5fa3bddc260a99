#include "analyzer/loaders/ecosystems/typescript/missing_projects.hpp"

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/model/merge.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// Paths and patterns are absolute. A list that the file does not set is absent, and so is inherited.
struct TsConfig {
  using Paths = std::optional<std::vector<std::string>>;
  Paths files;
  Paths include;
  Paths exclude;
  Paths outputs;
  std::vector<std::string> references;
  std::vector<std::string> extended;
  bool is_connected = false;  // Whether it refers to another project, or is referred to.
};

bool is_config(std::string_view path) { return matches_base_name("tsconfig*.json", path); }
bool is_declaration(std::string_view path) { return matches_base_name("*.d.ts *.d.mts *.d.cts", path); }

// TypeScript allows comments, and a comma at the end of a list. The parser stops at such a comma's bracket.
nlohmann::json parse_leniently(std::string text) {
  constexpr int most_commas = 1000;
  for (int commas = 0; commas < most_commas; ++commas) {
    try {
      return nlohmann::json::parse(text, nullptr, true, true);
    } catch (const nlohmann::json::parse_error& failure) {
      const std::size_t comma = text.rfind(',', failure.byte - 1);
      if (comma == std::string::npos || failure.byte > text.size() ||
          !contains("]}", {&text[failure.byte - 1], 1}))
        break;
      text[comma] = ' ';
    } catch (const nlohmann::json::exception&) {
      break;
    }
  }
  return {};
}

TsConfig::Paths paths_in(const nlohmann::json& owner, const char* key, std::string_view folder) {
  if (!owner.contains(key)) return std::nullopt;
  std::vector<std::string> paths;
  for (const nlohmann::json& entry : owner[key]) {
    const nlohmann::json& path = entry.contains("path") ? entry["path"] : entry;
    if (path.is_string()) paths.push_back(joined_path(folder, path.get<std::string>()));
  }
  return paths;
}

TsConfig read_config(const std::string& path, int depth = 0) {
  constexpr int deepest = 8;
  const nlohmann::json json =
      is_there(path) && !is_folder(path) ? parse_leniently(read_text(path)) : nlohmann::json();
  const std::string_view folder = folder_part(path);
  TsConfig config{paths_in(json, "files", folder), paths_in(json, "include", folder),
                  paths_in(json, "exclude", folder)};
  if (json.contains("compilerOptions"))
    config.outputs = paths_in(json["compilerOptions"], "declarationDir", folder);
  if (json.contains("compilerOptions") && !config.outputs)
    config.outputs = paths_in(json["compilerOptions"], "outDir", folder);
  for (const std::string& reference :
       paths_in(json, "references", folder).value_or(std::vector<std::string>()))
    config.references.push_back(is_folder(reference) ? reference + "/tsconfig.json" : reference);
  for (const std::string& parent : paths_in(json, "extends", folder).value_or(std::vector<std::string>())) {
    config.extended.push_back(parent.ends_with(".json") ? parent : parent + ".json");
    const TsConfig inherited = depth < deepest ? read_config(config.extended.back(), depth + 1) : TsConfig();
    config.extended.insert(config.extended.end(), inherited.extended.begin(), inherited.extended.end());
    for (const auto list : {&TsConfig::files, &TsConfig::include, &TsConfig::exclude, &TsConfig::outputs}) {
      if (!(config.*list)) config.*list = inherited.*list;
    }
  }
  return config;
}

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
    if (is_config(path)) configs.emplace(path, read_config(path));
  }
  for (auto& [path, config] : configs) {
    for (const std::string& reference : config.references) {
      if (!configs.contains(reference)) configs.emplace(reference, read_config(reference));
      config.is_connected = configs[reference].is_connected = true;
    }
  }
  return configs;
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
      if (is_config(entry.path().native())) return true;
    }
    if (folder.empty()) return false;
  }
}

}  // namespace

Graph with_missing_projects(const Graph& graph, const LoadOptions& options) {
  const Root& root = options.root;
  if (!has_config_nearby(graph, root)) return graph;
  std::vector<std::string> found = files_below(root.folder(), [&](std::string_view path) {
    return (is_config(path) ||
            (matches_base_name("*.ts *.tsx *.mts *.cts", path) && !is_declaration(path))) &&
           looks_like_project_file(root.name_for(path)) && !contains(path.substr(root.folder().size()), "/.");
  });
  const std::map<std::string, TsConfig> projects = configs_among(found);
  std::erase_if(found, is_config);
  Metadata metadata = graph.metadata();

  Gap gap{GapKind::not_built, "in a TypeScript project whose build info does not have them",
          "Run `tsc --build --incremental`, and give the folder that holds all the projects."};
  for (auto [path, config] : projects) {
    for (const std::string& extended : config.extended)
      metadata.configured_by.push_back(root.name_for(extended));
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
    const Patterns outputs(config.outputs.value_or(std::vector{folder}));
    for (const FileId file : graph.files()) {
      const std::string_view name = graph.file_name(file);
      if (graph.origin(file) != Origin::external && is_declaration(name) &&
          outputs.match(root.absolute(name)))
        gap.files.emplace_back(name);
    }
  }
  return with_gaps(graph.with(std::move(metadata)), {&gap, 1});
}

}  // namespace ripple
