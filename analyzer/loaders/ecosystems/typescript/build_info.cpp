#include "analyzer/loaders/ecosystems/typescript/build_info.hpp"

#include "analyzer/loaders/io/json_file.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

TypeScriptFile file_from(const std::string& written, const nlohmann::json& info, const std::string& folder,
                         const Root& root) {
  TypeScriptFile file{joined_path(folder, written)};
  file.name = root.name_for(file.path);
  // 7 writes only the base name. Doing so for any compiler outside the root lets two checkouts agree.
  file.is_default_library =
      base_name(written).starts_with("lib.") &&
      (base_name(written) == written || (!is_under_root(file.name) && contains(written, "/typescript/lib/")));
  if (file.is_default_library) file.name = base_name(written);
  file.version = file.signature = (info.is_string() ? info : info.at("version")).get<std::string>();
  if (info.is_string()) return file;
  file.is_global = info.value("affectsGlobalScope", false);
  if (info.contains("signature") && info["signature"].is_string()) file.signature = info["signature"];
  return file;
}

// Files share lists of imports, so a small text can stand for very many. Each import becomes two edges.
std::uint64_t edges_in(const nlohmann::json& program) {
  std::uint64_t edges = 0;
  if (!program.contains("referencedMap")) return edges;
  for (const nlohmann::json& entry : program["referencedMap"])
    edges += 2 * program.at("fileIdsList").at(entry.at(1).get<std::size_t>() - 1).size();
  return edges;
}

void read_imports(const nlohmann::json& program, std::vector<TypeScriptFile>& files) {
  if (!program.contains("referencedMap")) return;
  for (const nlohmann::json& entry : program["referencedMap"]) {
    for (const nlohmann::json& id : program.at("fileIdsList").at(entry.at(1).get<std::size_t>() - 1)) {
      const TypeScriptFile& imported = files.at(id.get<std::size_t>() - 1);
      files.at(entry.at(0).get<std::size_t>() - 1)
          .imports.push_back(static_cast<std::size_t>(&imported - files.data()));
    }
  }
}

BuildInfo build_info_from(const nlohmann::json& program, const std::string& folder, const Root& root) {
  const nlohmann::json options = program.value("options", nlohmann::json::object());
  const auto path_option = [&](const char* key, const char* other_key) {
    const char* const set = options.contains(key) ? key : other_key;
    return options.contains(set) ? joined_path(folder, options[set].get<std::string>()) : "";
  };
  BuildInfo info{.checks_libraries = !options.value("skipLibCheck", false),
                 .source_folder = path_option("rootDir", ""),
                 .output_folder = path_option("outDir", ""),
                 .declaration_folder = path_option("declarationDir", "outDir"),
                 .bundle = path_option("outFile", "out")};
  // Without modules, tsc records no references and checks everything again.
  const bool one_scope = !info.bundle.empty() || options.value("module", 1) == 0;
  for (const nlohmann::json& name : program.at("fileNames")) {
    TypeScriptFile& file =
        info.files.emplace_back(file_from(name, program.at("fileInfos").at(info.files.size()), folder, root));
    file.is_global = file.is_global || one_scope;
    if (one_scope) file.signature = file.version;
  }
  read_imports(program, info.files);

  return info;
}

}  // namespace

bool TypeScriptFile::is_library() const { return is_default_library || contains(name, "node_modules/"); }

bool TypeScriptFile::is_declaration() const {
  return name.ends_with(".d.ts") || name.ends_with(".d.mts") || name.ends_with(".d.cts");
}

BuildInfo parse_build_info(std::string_view text, const std::string& source, const std::string& folder,
                           const Root& root) {
  const std::string remedy = "Give a DOT graph, or the .tsbuildinfo that `tsc --incremental` writes.";
  const nlohmann::json json = parse_json(text, source, remedy);
  const nlohmann::json& program = json.contains("program") ? json["program"] : json;  // Nested up to 5.5.
  if (json.contains("schema") &&
      (json["schema"] == "ripple.report/1" || json["schema"] == "ripple.baseline/1"))
    throw Error("this is a saved report, not a graph", "Give it to `ripple check` with --baseline.",
                {source, 1});
  if (!program.contains("fileNames") && json.contains("root") && json.contains("version"))
    return {.is_incremental = false};
  if (!program.contains("fileNames"))
    throw Error("this JSON is not the build info of an incremental TypeScript build", remedy, {source, 1});
  try {
    if (edges_in(program) > edge_limit.most) throw edge_limit.exceeded({source});
    BuildInfo info = build_info_from(program, folder, root);
    info.name = root.name_for(joined_path(folder, base_name(source)));
    return info;
  } catch (const Error&) {
    throw;
  } catch (const std::exception&) {
    throw Error("this build info is damaged, or from a TypeScript that Ripple does not know",
                "Delete it and run tsc again.", {source, 1});
  }
}

}  // namespace ripple
