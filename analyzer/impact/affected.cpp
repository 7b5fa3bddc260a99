#include "analyzer/impact/affected.hpp"

#include <fmt/format.h>

#include <functional>

#include "analyzer/support/error.hpp"

namespace ripple {
namespace {

std::vector<FileId> targets_of(const Graph& graph) {
  std::vector<FileId> targets;
  std::ranges::copy_if(graph.files(), std::back_inserter(targets),
                       [&](FileId file) { return graph.role(file) == FileRole::target; });
  if (!targets.empty()) return targets;
  throw Error("this graph has no link steps, so it cannot say what is linked again",
              "Give a build folder of Ninja, or of CMake with Make.");
}

std::vector<FileId> listable_files(const Project& project, Listing listing) {
  const std::span<const std::string> only = listing.only;
  std::vector<std::string> unmatched;
  const FileFlags matched = match_files(project.graph, only, unmatched);
  if (!unmatched.empty()) {
    throw Error(fmt::format("--only {} matches no file in the graph", unmatched.front()),
                "Patterns match names relative to the root.");
  }
  std::vector<FileId> files = listing.targets ? targets_of(project.graph) : project.selection.shown_files();
  if (!only.empty()) std::erase_if(files, [&](FileId file) { return !matched[file]; });
  return files;
}

}  // namespace

Affected find_affected(const FollowedGraph& followed, const Project& project, Question question,
                       ChangeSet changes, Listing listing) {
  const Graph& graph = followed.graph();
  if (!project.known_only) require_complete(graph.gaps(), "the list could lack files");
  std::vector<FileId> changed;
  for (const std::string& name : changes.files) changed.push_back(graph.find_file(name).value());

  // With a base, fingerprints say what was edited, and a gap's file has none that can be trusted.
  GapReach unknown = project.known_only ? GapReach()
                                        : GapReach(graph, question.mode,
                                                   followed.comparison() ? std::vector<FileId>() : changed);
  Affected result{question,
                  std::move(changes),
                  listable_files(project, listing),
                  {},
                  ChainFinder(graph, followed.flow(question.mode), followed.edits(changed, question.edit)),
                  std::move(unknown)};
  const auto is_affected = [&](FileId file) {
    return (result.changes.everything || result.known.affects(file) || result.unknown.affects(file)) &&
           followed.is_current(file);
  };
  std::erase_if(result.listed, std::not_fn(is_affected));
  if (project.in_seconds()) result.cost = project.cost_of(is_affected);
  return result;
}

}  // namespace ripple
