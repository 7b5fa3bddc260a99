#include "analyzer/loaders/ecosystems/typescript/tsconfig.hpp"

#include <nlohmann/json.hpp>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/json_file.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

constexpr std::array inherited_lists{&TsConfig::files, &TsConfig::include, &TsConfig::exclude,
                                     &TsConfig::outputs, &TsConfig::build_info};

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
    if (!path.is_string()) continue;
    // That variable stands for the folder of the file that inherits the path.
    paths.push_back(path.get<std::string>().starts_with("${configDir}")
                        ? path.get<std::string>()
                        : joined_path(folder, path.get<std::string>()));
  }
  return paths;
}

// `name` is a path, or starts with a package, which a workspace links into node_modules.
std::string extended_config(std::string_view folder, const std::string& name) {
  std::string path = joined_path(folder, name);
  for (; !name.starts_with('.') && !is_absolute(name) && !folder.empty();
       folder = folder_part(folder.substr(0, folder.size() - 1))) {
    path = without_links(joined_path(folder, "node_modules/" + name));
    if (is_there(path) || is_there(path + ".json")) break;
  }
  return is_folder(path) ? path + "/tsconfig.json" : path.ends_with(".json") ? path : path + ".json";
}

}  // namespace

TsConfig read_tsconfig(const std::string& path, int depth) {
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
  if (json.contains("compilerOptions"))
    config.build_info = paths_in(json["compilerOptions"], "tsBuildInfoFile", folder);
  for (const nlohmann::json& parent : json.contains("extends") ? json["extends"] : nlohmann::json()) {
    if (!parent.is_string()) continue;
    config.extended.push_back(extended_config(folder, parent.get<std::string>()));
    const TsConfig inherited =
        depth < deepest ? read_tsconfig(config.extended.back(), depth + 1) : TsConfig();
    config.extended.insert(config.extended.end(), inherited.extended.begin(), inherited.extended.end());
    for (const auto list : inherited_lists) {
      if (!(config.*list)) config.*list = inherited.*list;
    }
  }
  for (const auto list : inherited_lists) {
    if (depth > 0 || !(config.*list)) continue;
    for (std::string& each : *(config.*list)) each = normal_path(replaced(each, "${configDir}", folder));
  }
  return config;
}

}  // namespace ripple
