// TypeScript and JavaScript: the compiler's build info, and the graphs of madge and dependency-cruiser.
#include "analyzer/loaders/producer.hpp"
#include "analyzer/loaders/ecosystems/typescript/missing_projects.hpp"
#include "analyzer/loaders/ecosystems/typescript/project_linker.hpp"
#include "analyzer/loaders/ecosystems/typescript/tsconfig.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// `madge --dot`: names start at the scanned folder, so files of the project may begin with `../`.
bool is_madge(const DotGraph& dot) {
  return dot.name == "G" && dot.attribute("bgcolor") == "#111111" && contains(dot.preamble, "#c6c5fe");
}

void translate_madge(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    translation.add_graph(dot, [&](std::uint32_t node) {
      const std::string_view path = dot.nodes[node];
      return translation.file_at(
          path, path.starts_with("../") && !contains(path, "node_modules/") ? Origin::own : Origin::unmarked);
    });
  }
}

// `depcruise -T dot`: labels hold only base names. Built-in modules link to their documentation, and
// unresolved imports link nowhere.
bool is_dependency_cruiser(const DotGraph& dot) { return dot.name == "dependency-cruiser output"; }

void translate_dependency_cruiser(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    const DotAttributes::Column links = dot.node_attributes["URL"];
    const DotAttributes::Column shapes = dot.node_attributes["shape"];
    translation.add_graph(dot, [&](std::uint32_t node) {
      const bool is_folder = shapes[node] == "box3d" || shapes[node] == "folder";
      const bool is_file = !links[node].empty() && !links[node].starts_with("https://nodejs.org/");
      return is_file || is_folder ? translation.file_at(dot.nodes[node])
                                  : translation.file_named(dot.nodes[node], Origin::external);
    });
  }
}

// tsc hashes the text that it decoded, without a source map's comment at its end.
bool hashes_unchanged(std::string_view bytes) {
  try {
    return !contains(transcode(bytes, "UTF-8", "UTF-8", ""), "//# sourceMappingURL=");
  } catch (const Error&) {
    return false;
  }
}

// A file without imports or exports is a script, and all that it declares is global.
bool may_be_global(const std::string& path) {
  if (!matches_base_name("*.ts *.tsx *.mts *.cts", path) || !is_there(path)) return false;
  const std::string text = '\n' + read_text(path);
  const bool is_module =
      any_word("\nimport \nexport", [&](std::string_view word) { return contains(text, word); });
  return (!is_module && !trimmed(text).empty()) || contains(text, "declare global") ||
         contains(text, "declare module");
}

void read_build_infos(std::span<const Record> records, const LoadOptions& options, GraphBuilder& builder) {
  std::vector<BuildInfo> projects(records.size());
  parallel_for(records.size(), options.processes, [&](std::size_t index) {
    const Record& record = records[index];
    projects[index] = parse_build_info(record.text, record.source, record.home, options.root);
  });
  // The sources of one that is not incremental are found through its tsconfig.json, as a gap.
  std::erase_if(projects, [](const BuildInfo& project) { return !project.is_incremental; });
  if (projects.empty())
    throw Error("this is not the build info of an incremental TypeScript build",
                "Run `tsc --incremental`, or `tsc --build --incremental`.", {records.front().source, 1});
  add_typescript_projects(projects, builder);
}

std::vector<std::string> build_infos_named_by(const std::string& path) {
  return is_tsconfig(path) ? read_tsconfig(path).build_info.value_or(std::vector<std::string>())
                           : std::vector<std::string>();
}

}  // namespace

Producer typescript_producer() {
  const std::string sources = "*.ts *.tsx *.mts *.cts *.js *.jsx *.mjs *.cjs";
  return {
      .ecosystem =
          {.name = "typescript",
           .sources = sources,
           .modules = sources,
           .configuration =
               "package.json package-lock.json npm-shrinkwrap.json pnpm-lock.yaml bun.lockb tsconfig.json",
           .shared_configuration = "tsconfig[.-]*.json",
           .tests = "*.test.* *.spec.* **/__tests__/*",
           .test_support = "**/__mocks__/* *[Ss]etup* *[Tt]eardown* jest.config.* vitest.config.*",
           .return_syntax = ": {}"},
      .is_foreign = [](std::string_view name) { return lies_in_folder(name, "node_modules"); },
      .dialects = {{"madge", EdgeMeaning::uses, is_madge, translate_madge},
                   {"dependency-cruiser", EdgeMeaning::uses, is_dependency_cruiser,
                    translate_dependency_cruiser}},
      .records = RecordReader{
          .description = "a .tsbuildinfo",
          .how_to_make = "build with tsc --incremental",
          .endings = {".tsbuildinfo"},
          .signposts = ".json",
          .records_named_by = build_infos_named_by,
          .local_configuration = "package.json tsconfig*.json",
          .read_records = read_build_infos,
          .recognises = [](std::string_view text,
                           const std::string& /*source*/) { return trimmed(text).starts_with('{'); },
          .complete = with_missing_projects,
          .hashes_unchanged = hashes_unchanged,
          .may_be_global = may_be_global}};
}

}  // namespace ripple
