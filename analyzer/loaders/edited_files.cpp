#include "analyzer/loaders/edited_files.hpp"

#include <algorithm>
#include <filesystem>

#include "analyzer/loaders/io/digest.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/parallel.hpp"

namespace ripple {
namespace {

// Names are sorted, so all those below a folder that is not there are skipped at once.
std::vector<FileId> files_that_may_be_on_disk(const Graph& graph, const Root& root) {
  std::vector<FileId> files;
  std::string_view present;
  for (FileId file = 0; file < graph.file_count();) {
    const std::string_view name = graph.file_name(file);
    // A build makes its products again at any time, from files that are looked at here.
    if (is_absolute(name) || graph.is_product(file) ||
        (graph.origin(file) == Origin::external && graph.digest(file).empty())) {
      ++file;
      continue;
    }
    while (!name.starts_with(present)) present = folder_part(present.substr(0, present.size() - 1));
    const std::size_t slash = name.find('/', present.size());
    if (slash == std::string_view::npos) {
      files.push_back(file);
      ++file;
    } else if (const std::string_view folder = name.substr(0, slash + 1); is_folder(root.absolute(folder))) {
      present = folder;
    } else {
      file = FileId(graph.files_starting_with(folder).last);
    }
  }
  return files;
}

// Absent for a pipe, whose time says nothing about its content.
std::optional<FileTime> latest_time_of(std::span<const std::string> paths, unsigned threads) {
  std::error_code ignored;
  if (paths.front() == "-" || !std::filesystem::is_regular_file(paths.front(), ignored)) return std::nullopt;
  std::vector<std::optional<FileTime>> times(paths.size());
  parallel_for(paths.size(), threads, [&](std::size_t index) { times[index] = time_of(paths[index]); });
  return *std::max_element(times.begin(), times.end());
}

}  // namespace

std::vector<Gap> find_edited_files(const Graph& graph, std::span<const std::string> inputs,
                                   const LoadOptions& options, bool (*hashes_unchanged)(std::string_view)) {
  // Files that are copied or checked out together get their times in no useful order.
  constexpr FileTime together = 500'000'000;
  const std::vector<FileId> files = files_that_may_be_on_disk(graph, options.root);
  if (files.empty()) return {};
  const std::optional<FileTime> made_at = latest_time_of(inputs, options.processes);
  const auto is_newer = [&](const std::string& path) {
    return made_at && time_of(path) > *made_at + together && !is_folder(path);
  };
  const auto& configuration = graph.metadata().configured_by;
  const auto reconfigured = std::ranges::find_if(
      configuration, [&](const std::string& name) { return is_newer(options.root.absolute(name)); });
  Flags edited(files.size());
  parallel_for(files.size(), options.processes, [&](std::size_t index) {
    const std::string path = options.root.absolute(graph.file_name(files[index]));
    const std::string_view digest = graph.digest(files[index]);
    if (digest.empty() || reconfigured != configuration.end()) {
      edited[index] = reconfigured != configuration.end() || is_newer(path);
    } else if (is_there(path) && !has_content(path, digest)) {
      edited[index] = hashes_unchanged == nullptr || is_newer(path) || hashes_unchanged(read_bytes(path));
    }
  });

  Gap gap{GapKind::edited,
          reconfigured == configuration.end()
              ? "edited after the graph was made"
              : "configured by " + *reconfigured + ", which was edited after the graph was made",
          "Make the graph again."};
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (edited[index]) gap.files.emplace_back(graph.file_name(files[index]));
  }
  return gap.files.empty() ? std::vector<Gap>() : std::vector{std::move(gap)};
}

}  // namespace ripple
