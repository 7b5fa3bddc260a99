#include "src/extract/clang/include_graph.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <set>
#include <unordered_map>

#include "analyzer/loaders/io/disk_paths.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/parallel.hpp"
#include "analyzer/support/text.hpp"
#include "reports/format/escape.hpp"
#include "src/cli/progress.hpp"
#include "src/extract/clang/clang_scan.hpp"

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

std::string include_graph_as_dot(const std::map<std::string, std::set<std::string>>& includes,
                                 const Root& root) {
  std::string text = "digraph includes {\n";
  for (const auto& [includer, headers] : includes) {
    text += fmt::format("  {};\n", dot_string(includer));
    const IncludeLines lines(is_under_root(includer) ? root.absolute(includer) : "");
    for (const std::string& header : headers) {
      if (header == includer) continue;
      const std::uint32_t line = lines.line_for(root.absolute(header));
      text += fmt::format("  {} -> {}{};\n", dot_string(includer), dot_string(header),
                          line == 0 ? "" : fmt::format(" [line={}]", line));
    }
  }
  return text + "}\n";
}

}  // namespace

std::string extract_includes(const std::string& database, const Root& root, unsigned threads) {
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
  Progress progress("Scanning includes", commands.size());
  parallel_for(commands.size(), threads, [&](std::size_t index) {
    const auto found = scan_includes(clang, commands[index]);
    const std::lock_guard lock(mutex);
    includes[name_for(commands[index].source)];
    for (const auto& [includer, header] : found) includes[name_for(includer)].insert(name_for(header));
    progress.advance();
  });
  return include_graph_as_dot(includes, root);
}

}  // namespace ripple
