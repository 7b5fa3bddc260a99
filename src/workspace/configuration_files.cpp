#include "src/workspace/configuration_files.hpp"

#include <algorithm>

#include "src/workspace/settings.hpp"

namespace ripple {

ConfigurationFiles::ConfigurationFiles(const std::vector<std::string>& chosen, const Metadata& metadata) {
  for (const std::string& pattern : entries_of(chosen)) chosen_.emplace_back(pattern);
  if (!chosen.empty()) return;
  ecosystems_ = metadata.ecosystems;
  knows_generators_ = metadata.traits.knows_generators;
  read_.insert(metadata.configured_by.begin(), metadata.configured_by.end());
}

bool ConfigurationFiles::contain(std::string_view name, bool is_near, bool is_in_graph) const {
  const auto is = [&](Ecosystem::Field kind) { return ecosystem_where(ecosystems_, kind, name) != nullptr; };
  if (std::ranges::any_of(chosen_, [&](const Glob& glob) { return glob.matches(name); })) return true;
  if (is(&Ecosystem::shared_configuration) || (is_near && is(&Ecosystem::configuration))) return true;
  return !is_in_graph &&
         (read_.contains(name) || (is_near && !knows_generators_ && is(&Ecosystem::generator_inputs)));
}

}  // namespace ripple
