// `clang -Xclang -dependency-dot`: ids are local to one graph, and labels have lost their leading slash.
#include "analyzer/loaders/ecosystems/cxx/dialects.hpp"

namespace ripple {
namespace {

bool is_clang(const DotGraph& dot) {
  return dot.name == "dependencies" &&
         dot.has_only([](std::string_view id) { return id.starts_with("header_"); }) &&
         !dot.node_attributes["label"][0].empty();
}

bool is_system_header(std::string_view name) {
  constexpr std::array folders{"usr/include/",       "usr/lib/",     "usr/lib64/", "usr/local/",
                               "lib/gcc/",           "include/c++/", "nix/store/", "opt/homebrew/",
                               "Library/Developer/", "Applications/"};
  return std::ranges::any_of(folders, [&](const char* folder) { return name.starts_with(folder); });
}

void translate_clang(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    const DotAttributes::Column labels = dot.node_attributes["label"];
    translation.add_graph(dot, [&](std::uint32_t node) {
      const std::string name = normal_path(dot.required(labels, node, "label"));
      const std::string if_absolute = translation.builder.root().name_for('/' + name);
      if (is_under_root(if_absolute) && if_absolute != name) return translation.file_at(if_absolute);
      return translation.file_at(name, is_system_header(name) ? Origin::external : Origin::unmarked);
    });
  }
}

}  // namespace

Dialect clang_dialect() { return {"clang", EdgeMeaning::uses, is_clang, translate_clang}; }

}  // namespace ripple
