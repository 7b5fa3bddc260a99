// Tools whose graphs are of steps and resources: Snakemake, Nix and Terraform.
#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

// `snakemake --dag`: a plain graph, with arrows from a job to those that need it.
bool is_snakemake(const DotGraph& dot) { return dot.name == "snakemake_dag"; }

// `nix-store -q --graph`: arrows run from a store path to those that refer to it.
std::string_view store_name(std::string_view id) {
  return id.starts_with("/nix/store/") ? base_name(id) : id;
}

bool is_nix(const DotGraph& dot) {
  constexpr std::size_t hash_size = 32;
  return dot.name == "G" && dot.has_only([](std::string_view id) {
    const std::string_view name = store_name(id);
    return name.find_first_not_of("0123456789abcdfghijklmnpqrsvwxyz") == hash_size && name[hash_size] == '-';
  });
}

void translate_nix(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    translation.add_graph(dot, [&](std::uint32_t node) {
      return translation.file_named(store_name(dot.nodes[node]), Origin::own);
    });
  }
}

// `terraform graph -type=plan`, which was the default before 1.7, also shows the steps of Terraform itself.
constexpr std::string_view terraform_prefix = "[root] ";

bool is_terraform(const DotGraph& dot) {
  return dot.has_only([](std::string_view id) { return id.starts_with(terraform_prefix); });
}

void translate_terraform(std::span<const DotGraph> graphs, Translation& translation) {
  for (const DotGraph& dot : graphs) {
    translation.add_graph(dot, [&](std::uint32_t node) {
      const std::string_view name = dot.nodes[node].substr(dot.nodes[node].find(' ') + 1);
      if (name == "root" || name.ends_with(" (close)") || name.starts_with("meta.count-boundary"))
        return translation.builder.add_node({.kind = Kind::rule, .key = name, .label = name});
      return translation.file_named(replaced(name, " (expand)", ""), Origin::own);
    });
  }
}

}  // namespace

Producer workflows_producer() {
  return {.ecosystem = {.name = "workflows", .configuration = "Snakefile"},
          .dialects = {{"snakemake", EdgeMeaning::feeds, is_snakemake, plain_dialect().translate, true},
                       {"nix", EdgeMeaning::feeds, is_nix, translate_nix},
                       {"terraform", EdgeMeaning::uses, is_terraform, translate_terraform}}};
}

}  // namespace ripple
