#include "analyzer/loaders/saved/saved_report.hpp"

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/io/json_file.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

const std::string report_remedy =
    "Write it with `check --update`, or save the output of `ripple report` (with --profile, as JSON).";

// A baseline names its cycles, and a report from 0.2.0 or earlier numbers them.
CycleNumbers cycles_in(const nlohmann::json& row, Interner& names) {
  CycleNumbers numbers = row.value("other_cycles", CycleNumbers());
  if (row.value("cycle", 0U) != 0) numbers.push_back(row["cycle"]);
  for (const std::string& name : row.value("cycles", std::vector<std::string>()))
    numbers.push_back(names.intern(name));
  std::ranges::sort(numbers);
  return numbers;
}

void read_settings(const nlohmann::json& json, SavedReport& report) {
  report.question = {named<Mode>(json.at("mode").get<std::string>()).value(),
                     named<EditScope>(json.at("edit").get<std::string>()).value()};
  SelectionRules& rules = report.selection.emplace();
  rules.count = named<CountScope>(json.at("count").get<std::string>()).value();
  report.has_patterns = json.contains("selection");
  if (report.has_patterns) {
    json["selection"].at("project").get_to(rules.project);
    json["selection"].at("exclude").get_to(rules.exclude);
    json["selection"].at("all").get_to(rules.all_rows);
  }
  // Up to 0.2.0, a report had only the name of the format for this.
  if (json.contains("dialect"))
    report.is_flat = json.value("flat", is_one_of(json["dialect"].get<std::string>(), "ninja-deps depfiles"));
}

void read_gaps(const nlohmann::json& json, SavedReport& report) {
  for (const nlohmann::json& gap : json.value("gaps", nlohmann::json::array()))
    report.gaps.push_back({named<GapKind>(gap.at("kind").get<std::string>()).value(), gap.at("reason"),
                           gap.at("remedy"), gap.at("files")});
  if (!json.contains("gaps") && json.contains("caveat"))
    report.gaps.push_back({GapKind::caveat, json["caveat"], ""});
}

// "Gap (KIND): STATEMENT". Without its files, a gap that widens could be anywhere.
std::optional<Gap> gap_on(std::string_view line) {
  const std::size_t end = line.find("): ");
  const auto kind = line.starts_with("Gap (") ? named<GapKind>(line.substr(5, end - 5)) : std::nullopt;
  if (!kind) return std::nullopt;
  if (line.ends_with('.')) line.remove_suffix(1);
  return Gap{kind > GapKind::incomplete ? *kind : GapKind::incomplete, std::string(line.substr(end + 3)), ""};
}

SavedReport report_from_json(std::string_view text, const std::string& source, bool prefer_seconds) {
  const nlohmann::json json = parse_json(text, source, report_remedy);
  const auto whole_number = [](const nlohmann::json& value) {
    return value.is_number_unsigned() ? value.get<Weight>() : throw std::invalid_argument("count");
  };
  try {
    const bool is_baseline = json.at("schema") == "ripple.baseline/1";
    if (!is_baseline && json["schema"] != "ripple.report/1") throw std::invalid_argument("schema");
    SavedReport report{{{}, whole_number(json.at(is_baseline ? "other_files" : "total_files")), is_baseline}};
    Interner cycle_names;
    report.records_cycles = json.value("records_cycles", false);
    read_settings(json, report);
    read_gaps(json, report);
    report.has_seconds = prefer_seconds && json.value("unit", "") == "seconds";
    for (const nlohmann::json& row : json.at("files")) {
      report.records_cycles = report.records_cycles || row.contains("cycle");
      if (row.contains("text_kb"))
        report.text[row.at("file").get<std::string>()] = whole_number(row["text_kb"]) * bytes_in_kilobyte;
      if (report.records_cycles)
        report.cycles[row.at("file").get<std::string>()] = cycles_in(row, cycle_names);
      report.counts[row.at("file").get<std::string>()] =
          report.has_seconds ? from_seconds(row.at("seconds").get<double>()) : whole_number(row.at("count"));
    }
    return report;
  } catch (const std::exception&) {
    throw Error("this JSON is not a report that this version of Ripple can read", report_remedy, {source, 1});
  }
}

SavedReport report_from_text(std::string_view text, const std::string& source) {
  SavedReport report;
  bool has_total = false;
  std::uint32_t number = 0;
  for (const std::string_view untrimmed : split(text, "\n")) {
    ++number;
    const std::string_view line = trimmed(untrimmed);
    if (line.empty() || (has_total && line == known_part_notice)) continue;
    if (const std::optional<Gap> gap = has_total ? gap_on(line) : std::nullopt) {
      report.gaps.push_back(*gap);
      continue;
    }
    const std::size_t colon = line.rfind(':');
    const auto count = parse_number<Weight>(trimmed(line.substr(colon + 1)));
    if (colon == std::string_view::npos || !count)
      throw Error("this line is not `NAME: COUNT`", report_remedy, {source, number});
    const std::string_view name = trimmed(line.substr(0, colon));
    if (name == "Total files" || name == "Other files") {
      report.lists_all_rows = name == "Other files";
      has_total = true;
      report.total_files = *count;
    } else if (!report.counts.emplace(name, *count).second) {
      throw Error(std::string(name) + " is listed twice", report_remedy, {source, number});
    }
  }
  if (!has_total)
    throw Error("the report ends without its `Total files` line", report_remedy, {source, number});
  return report;
}

}  // namespace

bool is_json_report(std::string_view text) {
  text = trimmed(text);
  return text.starts_with('{') && trimmed(text.substr(1)).starts_with('"');
}

bool was_written_as_report(std::string_view text) {
  return (is_json_report(text) &&
          (contains(text, "\"ripple.report/1\"") || contains(text, "\"ripple.baseline/1\""))) ||
         contains(text, "\nTotal files: ") || contains(text, "\nOther files: ");
}

SavedReport load_report(const std::string& path, bool prefer_seconds) {
  const std::string text = read_text(path);
  return is_json_report(text) ? report_from_json(text, display_name(path), prefer_seconds)
                              : report_from_text(text, display_name(path));
}

}  // namespace ripple
