// Finds the producers that an input belongs to, and unites what they read.
#include "analyzer/loaders/load_graph.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "analyzer/loaders/cached_loading.hpp"
#include "analyzer/loaders/dot/dot_input.hpp"
#include "analyzer/loaders/dot/dot_parser.hpp"
#include "analyzer/loaders/edited_files.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/loaders/producer.hpp"
#include "analyzer/model/merge.hpp"
#include "analyzer/support/limits.hpp"
#include "analyzer/support/lists.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"

namespace ripple {
namespace {

const std::vector<std::string_view> dot_endings{".dot", ".gv"};

std::vector<std::string_view> all_endings() {
  std::vector<std::string_view> endings = dot_endings;
  for (const Producer& producer : producers()) {
    if (!producer.records) continue;
    endings.insert(endings.end(), producer.records->endings.begin(), producer.records->endings.end());
    if (!producer.records->signposts.empty()) endings.push_back(producer.records->signposts);
  }
  return endings;
}

std::vector<std::string> those_ending_in(const std::vector<std::string>& paths,
                                         const std::vector<std::string_view>& endings) {
  std::vector<std::string> chosen;
  std::ranges::copy_if(paths, std::back_inserter(chosen),
                       [&](const std::string& path) { return ends_in_any(path, endings); });
  return chosen;
}

// Each path starts with `folder`, as those that were found do.
std::vector<std::string> records_among(const std::vector<std::string>& found, const std::string& folder,
                                       const RecordReader& reader) {
  std::vector<std::string> records = those_ending_in(found, reader.endings);
  if (reader.signposts.empty()) return records;
  const std::string home = normal_path(std::filesystem::absolute(folder).native());
  for (const std::string& signpost : those_ending_in(found, {reader.signposts})) {
    for (const std::string& path :
         reader.records_named_by(joined_path(home, "./" + signpost.substr(folder.size())))) {
      if (lies_at_or_below(path, home) && is_there(path))
        records.push_back(std::filesystem::path(folder) /
                          std::filesystem::path(path).lexically_relative(home));
    }
  }
  sort_unique(records);
  return records;
}

Graph finished(GraphBuilder builder, const std::string& source) {
  for (const FileId file : builder.files()) {
    const std::string_view name = builder.file_name(file);
    if (is_under_root(name) && !looks_like_project_file(name)) builder.mark(file, Origin::external);
  }
  Graph graph = std::move(builder).build();
  if (graph.node_count() > node_limit.most) throw node_limit.exceeded({source});
  if (graph.dependents().arc_count() > edge_limit.most) throw edge_limit.exceeded({source});
  return graph;
}

// What a graph says of its own ecosystem comes before what Ripple knows.
Graph with_known_ecosystems(const Graph& graph) {
  Metadata metadata = graph.metadata();
  for (const Producer& producer : producers()) metadata.ecosystems.push_back(producer.ecosystem);
  if (graph.file_count() == 0)
    add_gap(metadata.gaps,
            {GapKind::incomplete, "the graph has no files", "Check the command that wrote it."});
  return graph.with(std::move(metadata));
}

Graph parse_text(std::string text, const std::string& source, const LoadOptions& options) {
  GraphBuilder builder(options.root);
  const auto owner = std::ranges::find_if(producers(), [&](const Producer& producer) {
    return producer.records && producer.records->recognises(text, source);
  });
  if (owner != producers().end()) {
    const Record record{source, options.home, std::move(text)};
    owner->records->read_records({&record, 1}, options, builder);
    builder.metadata().producers = owner->ecosystem.name;
  } else {
    DotInput input(options);
    input.add(text, source);
    std::move(input).translate(builder);
  }
  return finished(std::move(builder), source);
}

// The disk changes, so this is never cached.
Graph checked_against_disk(const Graph& graph, std::span<const std::string> inputs,
                           const LoadOptions& options) {
  if (!options.describes_disk || options.root.spellings().empty()) return graph;
  const auto owner = std::ranges::find(producers(), graph.metadata().producers,
                                       [](const Producer& producer) { return producer.ecosystem.name; });
  const RecordReader reader = owner == producers().end() ? RecordReader() : *owner->records;
  Graph checked = with_gaps(graph, find_edited_files(graph, inputs, options, reader.hashes_unchanged));
  if (reader.complete != nullptr) checked = reader.complete(checked, options);
  std::vector<std::string> unknown;
  for (const Gap& gap : checked.gaps()) unknown.insert(unknown.end(), gap.files.begin(), gap.files.end());
  return with_gaps(checked, gaps_from_globals(checked, options.root, unknown));
}

Graph load_file(const std::string& path, const LoadOptions& options) {
  const Graph graph = load_file_cached(path, options, [&](std::string bytes) {
    return parse_text(decode_text(std::move(bytes), path), display_name(path), options);
  });
  return checked_against_disk(graph, {&path, 1}, options);
}

Graph load_dot_files(const std::string& folder, const std::vector<std::string>& files,
                     const LoadOptions& options) {
  const Graph graph = load_files_cached(folder, files, options, [&](std::vector<std::string> contents) {
    GraphBuilder builder(options.root);
    DotInput input(options);
    input.add_files(files, std::move(contents));
    std::move(input).translate(builder);
    return finished(std::move(builder), folder);
  });
  return checked_against_disk(graph, files, options);
}

std::optional<Graph> load_records(const Producer& producer, const std::string& folder,
                                  const std::vector<std::string>& files, const LoadOptions& options) {
  GraphBuilder builder(options.root);
  if (producer.records->read_folder != nullptr) {
    producer.records->read_folder(folder, files, options, builder);
    if (builder.files().empty()) return std::nullopt;
    return traced(finished(std::move(builder), folder), "parsed");
  }
  if (files.empty()) return std::nullopt;
  const Graph graph = load_files_cached(folder, files, options, [&](std::vector<std::string> contents) {
    std::vector<Record> records(files.size());
    parallel_for(files.size(), options.processes, [&](std::size_t index) {
      const std::string& path = files[index];
      records[index] = {path, normal_path(fmt::format("{}/{}/..", options.home, path.substr(folder.size()))),
                        decode_text(std::move(contents[index]), path)};
    });
    producer.records->read_records(records, options, builder);
    builder.metadata().producers = producer.ecosystem.name;
    return finished(std::move(builder), folder);
  });
  return checked_against_disk(graph, files, options);
}

bool has_sources_of(const Ecosystem& ecosystem, const Graph& graph) {
  return std::ranges::any_of(graph.files(), [&](FileId file) {
    return matches_base_name(ecosystem.sources, graph.file_name(file));
  });
}

// Beside a build's records, a DOT file is usually a diagram, or tells the same story again. It counts if it
// lies at the top of the folder, and has sources in a language that the records lack.
Graph with_other_languages(Graph graph, const std::string& folder, const std::vector<std::string>& dot_files,
                           const LoadOptions& options) {
  const Graph records = graph;
  for (const std::string& path : dot_files) {
    if (contains(std::string_view(path).substr(folder.size() + 1), "/")) continue;
    try {
      const Graph other = load_file(path, options);
      const bool adds_language = std::ranges::any_of(producers(), [&](const Producer& producer) {
        return has_sources_of(producer.ecosystem, other) && !has_sources_of(producer.ecosystem, records);
      });
      if (adds_language) graph = united(graph, other);
    } catch (const Error&) {  // A diagram need not be a valid dependency graph.
    }
  }
  return graph;
}

Graph load_folder(const std::string& folder, const LoadOptions& options) {
  const std::vector<std::string> found = files_below(folder, options.dialect ? dot_endings : all_endings());
  std::optional<Graph> graph;
  std::string remedy = "Give a folder of DOT files";
  for (const Producer& producer : producers()) {
    if (!producer.records || options.dialect) continue;
    remedy += fmt::format(", or {}", producer.records->how_to_make);
    if (const auto part =
            load_records(producer, folder, records_among(found, folder, *producer.records), options))
      graph = graph ? united(*graph, *part) : *part;
  }
  const std::vector<std::string> dot_files = those_ending_in(found, dot_endings);
  if (graph) return with_other_languages(*graph, folder, dot_files, options);
  if (dot_files.empty())
    throw Error("this folder has no DOT files, and no records of a build", remedy + '.', {folder});
  return load_dot_files(folder, dot_files, options);
}

}  // namespace

Graph load_text(std::string_view text, const std::string& source, const LoadOptions& options) {
  return with_known_ecosystems(parse_text(std::string(text), source, options));
}

Graph load_graph(const std::string& path, const LoadOptions& options, Caller caller) {
  const Span span("load_graph", caller, [&] { return TraceFields{{"input", path}}; });
  const LoadOptions located = located_at(path, options);
  return with_known_ecosystems(is_folder(path) ? load_folder(path, located) : load_file(path, located));
}

bool is_record_of_build(std::string_view path) {
  return std::ranges::any_of(producers(), [&](const Producer& producer) {
    return producer.records && producer.records->read_records != nullptr &&
           ends_in_any(path, producer.records->endings);
  });
}

bool looks_like_graph(const std::string& path) {
  if (path == "-" || ends_in_any(path, dot_endings) || is_record_of_build(path)) return true;
  if (!is_there(path)) return false;
  if (!std::filesystem::is_regular_file(path)) return true;
  std::string start(4096, '\0');
  start.resize(static_cast<std::size_t>(
      std::ifstream(path, std::ios::binary).readsome(start.data(), std::ssize(start))));
  std::erase(start, '\0');  // As UTF-16 has between its letters.
  return starts_like_dot(start);
}

std::string kinds_of_graph() {
  std::string kinds = "A DOT file";
  for (const Producer& producer : producers()) {
    if (producer.records) kinds.append(", ").append(producer.records->description);
  }
  return kinds;
}

LoadOptions located_at(const std::string& path, LoadOptions options) {
  if (path == "-" || !options.home.empty() || path.starts_with("/dev/")) return options;
  const std::filesystem::path place = std::filesystem::absolute(path);
  options.home = normal_path(without_links(is_folder(path) ? place : place.parent_path()));
  return options;
}

}  // namespace ripple
