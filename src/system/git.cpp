#include "src/system/git.hpp"

#include <fmt/format.h>

#include <map>

#include "analyzer/support/error.hpp"
#include "analyzer/support/text.hpp"
#include "src/system/process.hpp"

namespace ripple {
namespace {

ProcessResult git(const std::string& folder, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"git", "--no-optional-locks", "--literal-pathspecs", "-c",
                                       "diff.autoRefreshIndex=true", "-C", folder});
  return run_process({arguments});
}

std::string first_line(std::string_view text) { return std::string(text.substr(0, text.find('\n'))); }

std::vector<std::string_view> fields_of(const std::string& output) {
  std::vector<std::string_view> fields = split(output, {"\0", 1});
  fields.pop_back();
  return fields;
}

}  // namespace

std::optional<Repository> Repository::find(const std::string& folder) {
  const ProcessResult top = git(folder, {"rev-parse", "--show-toplevel"});
  if (!top.succeeded()) return std::nullopt;
  return Repository(first_line(top.out));
}

Repository Repository::needed_for(const std::string& flag, const std::string& folder) {
  if (const std::optional<Repository> repository = find(folder)) return *repository;
  const ProcessResult attempt = git(folder, {"rev-parse", "--show-toplevel"});
  if (!attempt.started) throw Error(flag + " needs git, which is not in PATH", "Install git.");
  throw Error(fmt::format("{} needs a git repository, and git says: {}", flag, first_line(attempt.err)),
              "Run Ripple in the project's checkout, or give its folder with --root.", {folder});
}

std::string Repository::output_of(const std::vector<std::string>& arguments) const {
  ProcessResult result = git(top_, arguments);
  if (result.succeeded()) return std::move(result.out);
  throw Error(fmt::format("git {} failed: {}", arguments.front(), first_line(result.err)),
              "Check the repository.", {top_});
}

std::string Repository::merge_base(const std::string& revision) const {
  const ProcessResult commit =
      git(top_, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"});
  const ProcessResult base =
      commit.succeeded() ? git(top_, {"merge-base", first_line(commit.out), "HEAD"}) : commit;
  if (base.succeeded()) return first_line(base.out);

  const std::string problem = commit.succeeded()
                                  ? fmt::format("{} and HEAD have no commit in common", revision)
                                  : fmt::format("git does not know the revision {}", revision);
  if (is_shallow()) {
    throw Error(
        problem + " in this shallow clone",
        "Fetch the history: git fetch --unshallow (GitHub Actions: fetch-depth: 0; GitLab: GIT_DEPTH: 0).");
  }
  throw Error(problem,
              "Name a branch or commit that this one started from, such as origin/main, and fetch it first.");
}

std::vector<ChangedPath> Repository::changes_since(const std::string& revision) const {
  const std::string base = merge_base(revision);
  std::map<std::string, bool> deleted;
  // The index first, so that the working tree has the last word on whether a file is gone.
  for (const char* compared : {"--cached", "--no-ext-diff"}) {
    const std::string output = output_of(
        {"diff", "--name-status", "-z", "--no-renames", "--ignore-submodules=none", compared, base, "--"});
    const std::vector<std::string_view> fields = fields_of(output);
    for (std::size_t index = 0; index + 1 < fields.size(); index += 2)
      deleted[std::string(fields[index + 1])] = fields[index] == "D";
  }
  const std::string untracked = output_of({"ls-files", "--others", "--exclude-standard", "-z"});
  for (const std::string_view path : fields_of(untracked)) deleted[std::string(path)] = false;

  std::vector<ChangedPath> changes;
  changes.reserve(deleted.size());
  for (const auto& [path, is_deleted] : deleted)
    changes.push_back({fmt::format("{}/{}", top_, path), is_deleted});
  return changes;
}

RecentChanges Repository::recent_changes(std::size_t most_commits) const {
  const std::string log = output_of({"log", "--no-merges", "--no-show-signature", "--name-status", "-z", "-M",
                                     "--format=%x01", fmt::format("-n{}", most_commits), "HEAD", "--"});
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

bool Repository::is_shallow() const {
  return first_line(output_of({"rev-parse", "--is-shallow-repository"})) == "true";
}

bool Repository::once_had(const std::string& path) const {
  return !git(top_, {"rev-list", "-1", "--all", "--", path}).out.empty();
}

}  // namespace ripple
