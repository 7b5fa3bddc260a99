#include "reports/header_report.hpp"

#include <fmt/format.h>

#include "reports/format/gaps.hpp"
#include "reports/format/json.hpp"
#include "reports/format/wording.hpp"

namespace ripple {

std::string format_header_costs(const Graph& graph, const std::vector<HeaderCost>& rows, bool in_time,
                                Format format) {
  const char* const unit = in_time ? "seconds" : "bytes";
  const auto number = [&](Weight total) { return in_time ? Json(to_seconds(total)) : Json(total); };
  if (format == Format::json) {
    return dumped_with_rows(json_result("headers", graph, {}), "files", rows.size(),
                            [&](std::size_t index, Json& entry) {
                              entry = {{"file", graph.file_name(rows[index].file)},
                                       {"sources", rows[index].readers},
                                       {unit, number(rows[index].total)}};
                            });
  }
  std::string text = format == Format::csv        ? fmt::format("file,sources,{}\n", unit)
                     : format == Format::markdown ? "| Header | Cost |\n|---|---:|\n"
                                                  : "";
  for (const auto& [file, readers, total] : rows) {
    const std::string_view name = graph.file_name(file);
    const std::string cost =
        fmt::format("{} in {}", in_time ? fmt::format("{:.2f} s", to_seconds(total)) : in_bytes(total),
                    counted(readers, "source"));
    if (format == Format::csv)
      text += fmt::format("{},{},{}\n", csv_field(name), readers, number(total).dump());
    if (format == Format::markdown) text += fmt::format("| {} | {} |\n", markdown_code(name), cost);
    if (format == Format::text) text += fmt::format("{}: {}\n", printable(name), cost);
  }
  return format == Format::text ? text + gap_paragraph(graph.gaps()) : text;
}

}  // namespace ripple
