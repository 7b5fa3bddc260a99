#include "src/extract/clang/include_graph.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <set>
#include <unordered_map>

#include "analyzer/loaders/ecosystems/cxx/build_folder.hpp"
#include "analyzer/loaders/io/disk_paths.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/model/graph_builder.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"
#include "src/extract/clang/clang_scan.hpp"
#include "src/extract/digests.hpp"

namespace ripple {
namespace {

// clang does not say where an #include is, so the line is the one whose spelling best fits the header's name.
class IncludeLines {
 public:
  explicit IncludeLines(const std::string& path) {
    const std::string text = is_there(path) ? read_text(path) : "";
    std::uint32_t number = 0;
    for (const std::string_view line : split(text, "\n")) {
      ++number;
      const std::size_t open = line.find_first_of("<\"");
      if (!trimmed(line).starts_with('#') || open == std::string_view::npos) continue;
      if (!contains(line.substr(0, open), "include") && !contains(line.substr(0, open), "import")) continue;
      const std::string spelled =
          normal_path(line.substr(open + 1, line.find_first_of(">\"", open + 1) - open - 1));
      by_ending_.try_emplace(std::string(split(spelled, "../").back()), number);
    }
  }

  [[nodiscard]] std::uint32_t line_for(std::string_view header) const {
    for (;; header.remove_prefix(header.find('/') + 1)) {
      if (const auto found = by_ending_.find(header); found != by_ending_.end()) return found->second;
      if (!contains(header, "/")) return 0;
    }
  }

 private:
  std::map<std::string, std::uint32_t, std::less<>> by_ending_;
};

void add_includes(const std::map<std::string, std::set<std::string>>& includes, GraphBuilder& builder) {
  for (const auto& [includer, headers] : includes) {
    const NodeId node = builder.whole_file(builder.add_file(includer));
    const IncludeLines lines(is_under_root(includer) ? builder.root().absolute(includer) : "");
    for (const std::string& header : headers)
      builder.add_dependency(node, builder.whole_file(builder.add_file(header)),
                             lines.line_for(builder.root().absolute(header)));
  }
}

}  // namespace

Graph extract_includes(const std::string& database, const Root& root, unsigned threads,
                       const Feedback& feedback) {
  const FileTime started = file_time_now();
  const std::vector<CompileCommand> commands = load_compile_database(database);
  const std::string clang = find_clang();
  std::mutex mutex;
  std::map<std::string, std::set<std::string>> includes;
  DiskPaths paths(root);
  std::unordered_map<std::string, std::string> names;
  const auto name_for = [&](const std::string& path) -> const std::string& {
    const auto [known, is_new] = names.try_emplace(path);
    if (is_new) known->second = paths.name_for(path);
    return known->second;
  };
  std::vector<std::optional<Error>> failures(commands.size());
  std::size_t done = 0;
  parallel_for(commands.size(), threads, [&](std::size_t index) {
    std::vector<std::pair<std::string, std::string>> found;
    try {
      if (!commands[index].is_for_clang)
        throw Error("not C, C++ or Objective-C", "Give the build folder instead.", {commands[index].source});
      found = scan_includes(clang, commands[index]);
    } catch (const Error& failure) {
      failures[index] = failure;
    }
    const std::lock_guard lock(mutex);
    includes[name_for(commands[index].source)];
    for (const auto& [includer, header] : found) includes[name_for(includer)].insert(name_for(header));
    feedback.activity(fmt::format("Scanning includes {}/{}", ++done, commands.size()));
  });
  if (std::ranges::all_of(failures, [](const auto& failure) { return failure.has_value(); }))
    throw Error(*failures.front());

  GraphBuilder builder(root);
  add_includes(includes, builder);
  const std::string folder =
      without_links(std::filesystem::absolute(is_folder(database) ? database : joined_path(database, "..")));
  builder.metadata().configured_by = configuration_of_build(folder, root);
  for (const FileId file : builder.files()) builder.set_role(file, FileRole::input);
  for (const CompileCommand& command : commands)
    builder.set_role(builder.add_file(name_for(command.source)), FileRole::counted);
  for (std::size_t index = 0; index < commands.size(); ++index) {
    if (const std::optional<Error>& failure = failures[index])
      builder.add_gap({GapKind::unreadable, failure->what(), failure->remedy()},
                      {builder.add_file(name_for(commands[index].source))});
  }
  return with_digests(std::move(builder).build(), root, started);
}

}  // namespace ripple
