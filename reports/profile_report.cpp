#include "reports/profile_report.hpp"

#include "reports/format/json.hpp"

namespace ripple {

std::string format_profile(const std::map<std::string, Weight>& costs) {
  // Inserting by key would search the object each time.
  Json::object_t entries;
  for (const auto& [name, cost] : costs) entries.emplace_back(name, Json{{"seconds", to_seconds(cost)}});
  return dumped(entries);
}

}  // namespace ripple
