#include "reports/profile_report.hpp"

#include <fmt/format.h>

#include "analyzer/support/text.hpp"
#include "reports/format/json.hpp"

namespace ripple {

std::string format_profile(const std::map<std::string, Weight>& costs) {
  // An entry at a time, since a tree of them all costs far more than the text.
  std::string text = "{";
  for (const auto& [name, cost] : costs) {
    text += fmt::format("{}\n  {}: {{\n    \"seconds\": {}\n  }}", text.size() > 1 ? "," : "",
                        trimmed(dumped(name)), Json(to_seconds(cost)).dump());
  }
  return text + (costs.empty() ? "}\n" : "\n}\n");
}

}  // namespace ripple
