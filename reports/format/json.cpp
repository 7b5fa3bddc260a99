#include "reports/format/json.hpp"

#include "reports/format/wording.hpp"

namespace ripple {

Json json_result(std::string_view name) {
  return {{"schema", std::string("ripple.").append(name).append("/1")}};
}

Json json_result(std::string_view name, const Graph& graph, Question question) {
  Json result = json_result(name);
  const Metadata& metadata = graph.metadata();
  result["dialect"] = metadata.format;
  if (!metadata.edges.empty()) result["edges"] = metadata.edges;
  result["flat"] = metadata.traits.is_flat;
  set_gaps(result, metadata.gaps);
  result["mode"] = name_of(question.mode);
  result["edit"] = name_of(question.edit);
  return result;
}

Json json_result(std::string_view name, const Project& project, Question question) {
  Json result = json_result(name, project.graph, question);
  result["unit"] = project.in_seconds() ? "seconds" : "files";
  if (project.in_seconds()) result["measured_files"] = std::ranges::count(project.measured, 1);
  if (project.history) result["history_commits"] = project.history->commits;
  return result;
}

Json json_gap(const Gap& gap) {
  return {{"kind", name_of(gap.kind)},
          {"reason", gap.reason},
          {"remedy", gap.remedy},
          {"files", gap.files},
          {"in_base", gap.in_base}};
}

void set_gaps(Json& result, std::span<const Gap> gaps) {
  Json list = Json::array();
  std::string caveat;
  for (const Gap& gap : gaps) {
    list.push_back(json_gap(gap));
    caveat.append(caveat.empty() ? "" : "; ").append(statement_of(gap));
  }
  result["gaps"] = std::move(list);
  if (!gaps.empty()) result["caveat"] = caveat;
}

void set_selection(Json& result, const SelectionRules& rules) {
  result["count"] = name_of(rules.count);
  result["selection"] = {{"project", rules.project}, {"exclude", rules.exclude}, {"all", rules.all_rows}};
}

Json json_amount(const Project& project, Weight weight) {
  return project.in_seconds() ? Json(to_seconds(weight)) : Json(weight);
}

Json json_node(const Graph& graph, NodeId node) {
  const Node described = graph.node(node);
  Json result{{"file", described.file == none ? Json() : Json(graph.file_name(described.file))}};
  if (described.kind == Kind::file) return result;
  result["symbol"] = described.key;
  result["label"] = graph.title(node);
  result["kind"] = name_of(described.kind);
  if (described.line != 0) result["line"] = described.line;
  return result;
}

Json json_step(const Graph& graph, const Step& step) {
  Json result = json_node(graph, step.node);
  if (step.edit) result["edit"] = name_of(*step.edit);
  if (const std::string reason = describe_step(graph, step); !reason.empty()) result["reason"] = reason;
  return result;
}

Json json_files(const Graph& graph, std::span<const FileId> files) {
  Json names = Json::array();
  for (const FileId file : files) names.push_back(graph.file_name(file));
  return names;
}

std::string dumped(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string dumped_with_rows(const Json& head, std::string_view key, std::size_t count,
                             const std::function<void(std::size_t, Json&)>& fill, bool spaced) {
  std::string text = dumped(head);
  text.erase(text.rfind("\n}")).append(",\n  \"").append(key).append("\": [");
  Json row;
  for (std::size_t index = 0; index < count; ++index) {
    fill(index, row);
    text.append(index == 0 ? "\n    "
                : spaced   ? ",\n\n    "
                           : ",\n    ")
        .append(row.dump(-1, ' ', false, Json::error_handler_t::replace));
  }
  return text.append(count == 0 ? "]\n}\n" : "\n  ]\n}\n");
}

}  // namespace ripple
