#include "reports/affected_report.hpp"

#include "reports/escape.hpp"
#include "reports/json.hpp"

namespace ripple {

std::string format_affected(const Graph& graph, const AffectedListing& listing, const Tracer& tracer,
                            Format format, bool nul_separated) {
  if (format == Format::json) {
    Json result = json_result("affected", listing.question);
    result["changed"] = json_files(graph, listing.changed);
    Json& affected = result["affected"] = Json::array();
    for (const FileId file : listing.listed) {
      const std::vector<Step> steps = tracer.cause_of(file);
      Json cause = json_step(graph, steps.back());
      if (steps.size() > 1) cause["uses"] = json_step(graph, steps.front());
      affected.push_back({{"file", graph.file_name(file)}, {"cause", std::move(cause)}});
    }
    return dumped(result);
  }
  std::string text;
  for (const FileId file : listing.listed) {
    const std::string_view name = graph.file_name(file);
    text.append(nul_separated ? std::string(name) : printable(name)).push_back(nul_separated ? '\0' : '\n');
  }
  return text;
}

}  // namespace ripple
