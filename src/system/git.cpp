#include "src/system/git.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>

#include "analyzer/loaders/io/files.hpp"
#include "analyzer/model/root.hpp"
#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"
#include "src/system/environment.hpp"

namespace ripple {
namespace {

std::string first_line(std::string_view text) { return std::string(text.substr(0, text.find('\n'))); }

std::vector<std::string_view> fields_of(const std::string& output) {
  std::vector<std::string_view> fields = split(output, {"\0", 1});
  fields.pop_back();
  return fields;
}

}  // namespace

ProcessResult Repository::run(std::vector<std::string> arguments, std::string input) const {
  std::vector<std::string> command{"git", "--no-optional-locks", "--literal-pathspecs", "-C", top_};
  if (!git_folder_.empty())
    command.insert(command.end(), {"--git-dir=" + git_folder_, "--work-tree=" + top_});
  for (const char* setting : {"diff.autoRefreshIndex=true", "diff.orderFile=/dev/null", "diff.relative=false",
                              "diff.renameLimit=5000", "log.showRoot=true", "i18n.logOutputEncoding=UTF-8",
                              "color.ui=false", "color.diff=false"})
    command.insert(command.end(), {"-c", setting});
  std::ranges::move(arguments, std::back_inserter(command));
  return run_process(
      {command,
       "",
       {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX", "GIT_NAMESPACE",
        "GIT_CEILING_DIRECTORIES", "GIT_GLOB_PATHSPECS", "GIT_NOGLOB_PATHSPECS", "GIT_ICASE_PATHSPECS"},
       std::move(input)});
}

std::optional<Repository> Repository::find(const std::string& folder) {
  if (const ProcessResult top = Repository(folder).run({"rev-parse", "--show-toplevel"}); top.succeeded())
    return Repository(first_line(top.out));
  // Only the environment knows of a repository that is kept apart from its files.
  if (environment("GIT_DIR").empty() || environment("GIT_WORK_TREE").empty()) return std::nullopt;
  const auto resolved = [](const char* name) {
    return without_links(std::filesystem::absolute(environment(name)));
  };
  return Repository(normal_path(resolved("GIT_WORK_TREE")), resolved("GIT_DIR"));
}

Repository Repository::needed_for(const std::string& flag, const std::string& folder) {
  if (const std::optional<Repository> repository = find(folder)) return *repository;
  const ProcessResult attempt = Repository(folder).run({"rev-parse", "--show-toplevel"});
  if (!attempt.started) throw Error(flag + " needs git, which is not in PATH", "Install git.");
  throw Error(fmt::format("{} needs a git repository, and git says: {}", flag, first_line(attempt.err)),
              "Run Ripple in the project's checkout, or give its folder with --root.", {folder});
}

std::string Repository::output_of(const std::vector<std::string>& arguments) const {
  ProcessResult result = run(arguments);
  if (result.succeeded()) return std::move(result.out);
  throw Error(fmt::format("git {} failed: {}", arguments.front(), first_line(result.err)),
              "Check the repository.", {top_});
}

std::string Repository::merge_base(const std::string& revision, const std::string& tip) const {
  const ProcessResult commit =
      run({"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"});
  const ProcessResult base =
      commit.succeeded() ? run({"merge-base", "--end-of-options", first_line(commit.out), tip}) : commit;
  if (base.succeeded()) return first_line(base.out);

  const std::string problem = commit.succeeded()
                                  ? fmt::format("{} and {} have no commit in common", revision, tip)
                                  : fmt::format("git does not know the revision {}", revision);
  if (is_shallow()) {
    throw Error(
        problem + " in this shallow clone",
        "Fetch the history: git fetch --unshallow (GitHub Actions: fetch-depth: 0; GitLab: GIT_DEPTH: 0).");
  }
  throw Error(problem,
              "Name a branch or commit that this one started from, such as origin/main, and fetch it first.");
}

// git does not look at files that are marked assume-unchanged or skip-worktree, as core.ignoreStat marks all.
void Repository::add_hidden_edits(std::map<std::string, bool>& deleted) const {
  const std::string index = output_of({"ls-files", "-v", "--stage", "-z"});
  std::vector<std::pair<std::string, std::string_view>> marked;
  std::string paths;
  for (const std::string_view entry : fields_of(index)) {  // TAG MODE HASH STAGE\tPATH
    if (entry.starts_with("H ") || !entry.substr(2).starts_with("100")) continue;
    const std::string path(entry.substr(entry.find('\t') + 1));
    if (is_there(joined_path(top_, path))) {
      marked.emplace_back(path, split(entry, " ")[2]);
      paths += fmt::format("\"{}\"\n",
                           replaced(replaced(replaced(path, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n"));
    } else if (entry.starts_with('h')) {  // Else a sparse checkout left it out.
      deleted[path] = true;
    }
  }
  const std::string hashes = marked.empty() ? "" : run({"hash-object", "--stdin-paths"}, paths).out;
  const std::vector<std::string_view> now = split(hashes, "\n");
  for (std::size_t number = 0; number < marked.size(); ++number) {
    if (number >= now.size() || now[number] != marked[number].second) deleted[marked[number].first] = false;
  }
}

void Repository::add_differences(const std::vector<std::string>& sides,
                                 std::map<std::string, bool>& deleted) const {
  const std::string output = output_of({"diff", "--name-status", "-z", "--no-renames",
                                        "--ignore-submodules=none", sides.front(), sides.back(), "--"});
  const std::vector<std::string_view> fields = fields_of(output);
  for (std::size_t index = 0; index + 1 < fields.size(); index += 2)
    deleted[std::string(fields[index + 1])] = fields[index] == "D";
}

std::vector<ChangedPath> Repository::changes_since(const std::string& revision) const {
  std::map<std::string, bool> deleted;
  const std::string range = replaced(revision, "...", "..");
  if (const std::vector<std::string_view> ends = split(range, ".."); ends.size() == 2) {
    const auto or_head = [](std::string_view name) { return std::string(name.empty() ? "HEAD" : name); };
    const std::string tip = merge_base(or_head(ends.back()), or_head(ends.back()));
    add_differences({merge_base(or_head(ends.front()), or_head(ends.back())), tip}, deleted);
  } else {
    const std::string base = merge_base(revision, "HEAD");
    // The index first, so that the working tree has the last word on whether a file is gone.
    for (const char* compared : {"--cached", "--no-ext-diff"}) add_differences({compared, base}, deleted);
    add_hidden_edits(deleted);
    const std::string untracked = output_of({"ls-files", "--others", "--exclude-standard", "-z"});
    for (const std::string_view path : fields_of(untracked)) deleted[std::string(path)] = false;
  }

  std::vector<ChangedPath> changes;
  changes.reserve(deleted.size());
  for (const auto& [path, is_deleted] : deleted)
    changes.push_back({fmt::format("{}/{}", top_, path), is_deleted});
  return changes;
}

RecentChanges Repository::recent_changes(std::size_t most_commits) const {
  const std::string log = output_of({"log", "--no-merges", "--no-show-signature", "--no-notes",
                                     "--ignore-submodules=none", "--name-status", "-z", "-M", "--format=%x01",
                                     fmt::format("-n{}", most_commits), "HEAD", "--"});
  const std::vector<std::string_view> fields = fields_of(log);
  RecentChanges recent;
  std::map<std::string_view, std::string_view> name_today;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const std::string_view status = trimmed(fields[index]);
    if (status == "\x01") {
      ++recent.commits;
      continue;
    }
    const bool moved = status.starts_with('R');
    const std::string_view old_path = moved ? fields.at(++index) : "";
    const std::string_view path = fields.at(++index);
    const std::string_view today = name_today.try_emplace(path, path).first->second;
    if (moved) name_today[old_path] = today;
    ++recent.by_path[fmt::format("{}/{}", top_, today)];
  }
  // The oldest commit of a shallow clone seems to add every file.
  if (is_shallow() && parse_number<std::size_t>(first_line(
                          output_of({"rev-list", "--count", "--no-merges", "HEAD"}))) <= most_commits) {
    throw Error(fmt::format("this shallow clone does not have the last {} commits", most_commits),
                "Fetch the history: git fetch --unshallow");
  }
  return recent;
}

std::vector<std::string> Repository::ignored_paths() const {
  const std::string output =
      output_of({"ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"});
  std::vector<std::string> paths;
  for (const std::string_view path : fields_of(output)) paths.push_back(joined_path(top_, path));
  return paths;
}

bool Repository::is_shallow() const {
  return first_line(output_of({"rev-parse", "--is-shallow-repository"})) == "true";
}

bool Repository::once_had(const std::string& path) const {
  return !run({"rev-list", "-1", "--all", "--", path}).out.empty();
}

std::string unquoted_name(std::string_view printed) {
  if (printed.size() < 2 || !printed.starts_with('"') || !printed.ends_with('"')) return std::string(printed);
  constexpr std::string_view letters = "abtnvfr";  // For the bytes from 7.
  std::string name;
  for (std::size_t at = 1; at + 1 < printed.size(); ++at) {
    unsigned byte = 0;
    if (printed[at] != '\\') {
      name += printed[at];
    } else if (++at + 3 < printed.size() &&
               std::from_chars(&printed[at], &printed[at + 3], byte, 8).ptr == &printed[at + 3]) {
      name += static_cast<char>(byte);
      at += 2;
    } else {
      name += contains(letters, printed.substr(at, 1)) ? static_cast<char>('\a' + letters.find(printed[at]))
                                                       : printed[at];
    }
  }
  return name;
}

}  // namespace ripple
