#include "src/workspace/configuration_files.hpp"

#include <algorithm>

#include "analyzer/loaders/producer.hpp"
#include "analyzer/support/text.hpp"
#include "src/workspace/settings.hpp"

namespace ripple {

ConfigurationFiles::ConfigurationFiles(const std::vector<std::string>& chosen, const Metadata& metadata) {
  for (const std::string& pattern : entries_of(chosen)) chosen_.emplace_back(pattern);
  if (!chosen.empty()) return;
  ecosystems_ = metadata.ecosystems;
  producers_ = metadata.producers;
  knows_generators_ = metadata.traits.knows_generators;
  read_.insert(metadata.configured_by.begin(), metadata.configured_by.end());
}

bool ConfigurationFiles::contain(std::string_view name, bool is_near, bool is_in_graph) const {
  const auto is = [&](Ecosystem::Field kind) { return ecosystem_where(ecosystems_, kind, name) != nullptr; };
  if (std::ranges::any_of(chosen_, [&](const Glob& glob) { return glob.matches(name); })) return true;
  const auto has_labels = [&](const Producer& producer) {
    return producer.labels && matches_base_name(producer.labels->configuration, name);
  };
  if (is_in_graph && std::ranges::any_of(producers(), has_labels)) return false;
  if (is(&Ecosystem::shared_configuration) || (is_near && is(&Ecosystem::configuration))) return true;
  return !is_in_graph &&
         (read_.contains(name) || (is_near && !knows_generators_ && is(&Ecosystem::generator_inputs)));
}

bool ConfigurationFiles::is_local(std::string_view name) const {
  if (!is_under_root(name) || !contains(name, "/") || read_.contains(name)) return false;
  return std::ranges::any_of(producers(), [&](const Producer& producer) {
    return is_one_of(producer.ecosystem.name, producers_) &&
           matches_base_name(producer.records->local_configuration, name);
  });
}

}  // namespace ripple
