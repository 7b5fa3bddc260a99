// What a build tool would do, whichever tool it is: steps, each with the paths that it reads and writes.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analyzer/loaders/io/disk_paths.hpp"
#include "analyzer/loaders/io/files.hpp"
#include "analyzer/support/ids.hpp"
#include "analyzer/support/string_table.hpp"

namespace ripple {

using PathId = TextId;

enum class Action : std::uint8_t {
  compile,
  precompile,
  scan,     ///< Finds the modules that one source provides and needs.
  collate,  ///< Tells the build tool what the scans found. A change does not travel through it.
  link,
  generate,
  alias,  ///< Another name for its inputs.
};

struct BuildStep {
  Action action = Action::generate;
  std::vector<PathId> outputs = {};
  std::vector<PathId> inputs = {};   ///< Those that the rules name, without those that only set an order.
  PathId source = none;              ///< For a step that runs the compiler.
  std::vector<PathId> members = {};  ///< For a unity step, the sources that it stands for.

  bool also_links = false;         ///< For a compile step.
  bool asks_what_is_read = false;  ///< Whether the build tool keeps a record of it.
  bool has_damaged_record = false;
  std::vector<PathId> recorded = {};  ///< What the step read when it last ran.
  std::optional<FileTime> recorded_at = {};

  // What an extractor adds, once it has read the source itself.
  bool is_scanned = false;
  std::vector<PathId> included = {};  ///< They are files of the graph, but the extractor makes their edges.
  bool has_own_node = false;
  std::string fingerprint = {};
  std::string code_fingerprint = {};  ///< Without the text that only another compiler reads.

  [[nodiscard]] bool runs_compiler() const { return action <= Action::scan; }
  /// The sources that are compiled when it runs.
  [[nodiscard]] std::span<const PathId> sources() const {
    if (!members.empty()) return members;
    return {&source, action == Action::compile || action == Action::scan ? 1U : 0U};
  }
};

/// A depfile that the rules name, and the folder that its paths start from.
struct NamedDepfile {
  std::size_t step;
  std::string path;
  std::string base;
};

/// One folder in which a build tool runs. A build can hold others.
struct BuildFolder {
  std::string path;
  std::vector<PathId> configured_by = {};
  std::optional<FileTime> configured_at = {};
  std::optional<FileTime> last_run = {};  ///< Where a log tells.
};

class Build {
 public:
  explicit Build(const Root& root) : root_(root), disk_(root) {}

  /// `folder` is absolute, and `path` is absolute or starts there.
  PathId id_of(const std::string& folder, std::string_view path);
  /// For a name that is no path.
  PathId id_of_name(std::string_view name) { return names_.intern(name); }
  [[nodiscard]] std::string_view name(PathId path) const { return names_[path]; }
  [[nodiscard]] std::string absolute(PathId path) const { return root_.absolute(name(path)); }
  [[nodiscard]] PathId path_count() const { return names_.size(); }
  [[nodiscard]] const Root& root() const { return root_; }

  void drop_steps_from(std::size_t first) {
    steps.resize(first);
    std::erase_if(depfiles, [&](const NamedDepfile& depfile) { return depfile.step >= first; });
  }

  /// A name that is the same wherever the first build folder is.
  [[nodiscard]] std::string short_name(PathId path) const;
  /// Whether the first build folder was configured from elsewhere, and so holds nothing that people edit.
  [[nodiscard]] bool is_out_of_source() const;
  [[nodiscard]] bool lies_in_build_folder(PathId path) const;
  /// Whether it is where CMake and Meson keep what they write for themselves.
  [[nodiscard]] bool lies_in_private_folder(PathId path) const;

  [[nodiscard]] bool has_compiled(const BuildStep& step) const {
    return step.action == Action::compile && (step.recorded_at || is_there(absolute(step.outputs.front())));
  }
  /// The names of the project's own files that the first folder was configured from.
  [[nodiscard]] std::vector<std::string> project_configuration() const;

  std::vector<BuildStep> steps;
  std::vector<BuildFolder> folders;
  std::vector<NamedDepfile> depfiles;
  std::vector<PathId> installed;  ///< By inner builds.
  bool has_deps_log = false;

 private:
  Root root_;
  DiskPaths disk_;
  Interner names_;
  Interner spelled_folders_;
  StringTable folder_names_;  // For each of those, how the names in it start.
  std::string joined_;
};

/// Which steps write each path. Nearly always there is one at most.
class Producers {
 public:
  explicit Producers(const Build& build);

  /// Null for a path that no step writes.
  [[nodiscard]] const BuildStep* first(PathId path) const {
    return first_[path] == none ? nullptr : &steps_[first_[path]];
  }

  template <typename Use>
  void for_each(PathId path, Use use) const {
    if (first_[path] == none) return;
    use(first_[path]);
    for (auto [other, last] = others_.equal_range(path); other != last; ++other) use(other->second);
  }

 private:
  const std::vector<BuildStep>& steps_;
  std::vector<std::uint32_t> first_;
  std::multimap<PathId, std::uint32_t> others_;
};

}  // namespace ripple
