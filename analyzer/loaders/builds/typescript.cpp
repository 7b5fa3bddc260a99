// tsc checks again each changed file and, if its declarations changed, every importer at any distance. So a
// file has two nodes: its implementation, which shields, and a relay for its imports, which does not.
#include "analyzer/loaders/builds/typescript.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "analyzer/error.hpp"
#include "analyzer/loaders/digest.hpp"
#include "analyzer/loaders/json_file.hpp"

namespace ripple {
namespace {

struct TypeScriptFile {
  std::string name;
  std::string version;
  std::string signature;
  bool is_default_library = false;
  bool is_global = false;
  std::vector<std::size_t> imports;
};

void read_file_info(const nlohmann::json& info, TypeScriptFile& file) {
  file.version = file.signature = (info.is_string() ? info : info.at("version")).get<std::string>();
  if (info.is_string()) return;
  file.is_global = info.value("affectsGlobalScope", false);
  if (info.contains("signature") && info["signature"].is_string()) file.signature = info["signature"];
}

std::vector<TypeScriptFile> files_in(const nlohmann::json& program, const std::string& folder,
                                     const Root& root) {
  const nlohmann::json& names = program.at("fileNames");
  const nlohmann::json options = program.value("options", nlohmann::json::object());
  // Without modules, tsc records no references and checks everything again.
  const bool one_scope =
      options.contains("outFile") || options.contains("out") || options.value("module", 1) == 0;
  std::vector<TypeScriptFile> files(names.size());
  for (std::size_t index = 0; index < files.size(); ++index) {
    TypeScriptFile& file = files[index];
    const auto name = names.at(index).get<std::string>();
    file.is_default_library = name.starts_with("lib.") && name.find('/') == std::string::npos;
    file.name = file.is_default_library ? name : root.name_for(joined_path(folder, name));
    read_file_info(program.at("fileInfos").at(index), file);
    file.is_global = file.is_global || one_scope;
    if (one_scope) file.signature = file.version;
  }
  if (!program.contains("referencedMap")) return files;
  for (const nlohmann::json& entry : program["referencedMap"]) {
    for (const nlohmann::json& id : program.at("fileIdsList").at(entry.at(1).get<std::size_t>() - 1)) {
      const TypeScriptFile& imported = files.at(id.get<std::size_t>() - 1);
      files.at(entry.at(0).get<std::size_t>() - 1)
          .imports.push_back(static_cast<std::size_t>(&imported - files.data()));
    }
  }
  return files;
}

void add_typescript_files(const std::vector<TypeScriptFile>& files, GraphBuilder& builder) {
  struct Nodes {
    NodeId implementation;
    NodeId imports;
  };
  std::vector<Nodes> nodes;
  for (const TypeScriptFile& file : files) {
    // An import that resolves elsewhere is a change too, though the text is the same.
    std::set<std::string_view> imported;
    for (const std::size_t index : file.imports) imported.insert(files[index].name);
    const std::string body = digest_of(fmt::format("{} {}", file.version, fmt::join(imported, "\n")));
    const FileId id =
        builder.add_file(file.name, file.is_default_library ? Origin::external : Origin::unmarked);
    nodes.push_back({builder.add_node({.file = id,
                                       .kind = Kind::toplevel,
                                       .key = file.name,
                                       .returns = "the same declarations",
                                       .signature = file.signature,
                                       .body = body}),
                     builder.add_node({.file = id, .kind = Kind::relay, .key = file.name + " (imports)"})});
  }
  const NodeId globals = builder.add_node({.kind = Kind::rule, .key = "(global scope)"});
  const auto depend_on_file = [&](NodeId dependent, const Nodes& file) {
    builder.add_dependency(dependent, file.implementation);
    builder.add_dependency(dependent, file.imports);
  };
  for (std::size_t index = 0; index < files.size(); ++index) {
    for (const std::size_t imported : files[index].imports)
      depend_on_file(nodes[index].imports, nodes[imported]);
    builder.add_dependency(nodes[index].imports, globals);
    if (files[index].is_global) depend_on_file(globals, nodes[index]);
  }
}

}  // namespace

void read_typescript_build_info(std::string_view text, const std::string& source, const std::string& folder,
                                GraphBuilder& builder) {
  const std::string remedy = "Give a DOT graph, or the .tsbuildinfo that `tsc --incremental` writes.";
  const nlohmann::json info = parse_json(text, source, remedy);
  const nlohmann::json& program = info.contains("program") ? info["program"] : info;  // Nested up to 5.5.
  if (!program.contains("fileNames"))
    throw Error("this JSON is not the build info of an incremental TypeScript build", remedy, {source, 1});
  std::vector<TypeScriptFile> files;
  try {
    files = files_in(program, folder, builder.root());
  } catch (const std::exception&) {
    throw Error("this build info is damaged, or from a TypeScript that Ripple does not know",
                "Delete it and run tsc again.", {source, 1});
  }
  add_typescript_files(files, builder);
  builder.provenance().format = "tsbuildinfo";
}

}  // namespace ripple
