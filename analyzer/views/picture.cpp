#include "analyzer/views/picture.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "analyzer/views/folding.hpp"

namespace ripple {
namespace {

struct Link {
  BasicArc<FileId> files;
  NodeId shield = none;
};

// One arrow into each affected file, from its cause, and one into each file that a shield keeps it from.
std::vector<Link> links_of_change(const Project& project, Question question, std::span<const FileId> changed,
                                  FileRoles& roles) {
  const Flow flow(project.graph, question.mode);
  const Spread reached = spread(flow, edits_in(project.graph, changed, question.edit));
  std::vector<Link> links;
  for (const FileId file : project.graph.files()) {
    if (!reached.affects(file)) continue;
    UnitId cause = reached.units.parent[reached.first_unit[file]];
    while (flow.file_of[cause] == none) cause = reached.units.parent[cause];
    roles[file] = flow.file_of[cause] == file ? Role::changed : Role::affected;
    links.push_back({{flow.file_of[cause], file}});
  }
  for (const UnitId unit : reached.units.order) {
    if (flow.passes(unit, reached.changes[unit]) || flow.file_of[unit] == none) continue;
    for (const UnitId dependent : flow.dependents[unit]) {
      const FileId file = flow.file_of[dependent];
      if (file == none || roles[file] || !project.selection.shown[file]) continue;
      roles[file] = Role::spared;
      links.push_back({{flow.file_of[unit], file}, flow.node_of[unit]});
    }
  }
  return links;
}

std::vector<Link> links_of_project(const Project& project, FileRoles& roles) {
  const Flow flow(project.graph, Mode::file);
  std::vector<Link> links;
  ByUnit<FileId> seen_by(flow.unit_count(), none);
  for (const FileId file : project.selection.shown_files()) {
    roles[file] = Role::plain;
    for (std::vector<UnitId> open{Flow::unit_of_file(file)}; !open.empty();) {  // Goes on only through rules.
      const auto dependents = flow.dependents[open.back()];
      open.pop_back();
      for (const UnitId dependent : dependents) {
        if (std::exchange(seen_by[dependent], file) == file) continue;
        const FileId user = flow.file_of[dependent];
        if (user == none || user == file) open.push_back(dependent);
        if (user != none && user != file && project.selection.shown[user]) links.push_back({{file, user}});
      }
    }
  }
  return links;
}

using ArrowsInto = std::vector<std::map<std::uint32_t, Arrow>>;  // By head, then by tail.

// A box that lost all its arrows would look as if nothing used it, so it gets its heaviest back.
void reconnect_lone_boxes(const ArrowsInto& into, Picture& picture) {
  Flags has_dependent(picture.boxes.size());
  for (const Arrow& arrow : picture.arrows) has_dependent[arrow.boxes.from] = 1;
  std::map<std::uint32_t, Arrow> heaviest;
  for (const auto& by_tail : into) {
    for (const auto& [tail, arrow] : by_tail) {
      if (!has_dependent[tail] && arrow.count > heaviest[tail].count) heaviest[tail] = arrow;
    }
  }
  for (const auto& [tail, arrow] : heaviest) picture.arrows.push_back(arrow);
}

// Each box keeps the heaviest arrows into it, as many as keeps the whole readable.
void add_arrows(const std::vector<Link>& links, const ByFile<std::uint32_t>& box_of, Picture& picture) {
  ArrowsInto into(picture.boxes.size());
  for (const Link& link : links) {
    const Arc boxes{box_of[link.files.from], box_of[link.files.to]};
    if (boxes.from != boxes.to)
      ++into[boxes.to].try_emplace(boxes.from, Arrow{boxes, 0, link.shield}).first->second.count;
  }
  std::size_t total = 0;
  for (const auto& arrows : into) total += arrows.size();
  const std::size_t most_each = total <= 2 * picture.boxes.size() + 10 ? total : 2;
  for (const auto& by_tail : into) {
    std::vector<Arrow> arrows;
    std::ranges::transform(by_tail, std::back_inserter(arrows),
                           [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(arrows, std::greater<>(), &Arrow::count);
    arrows.resize(std::min(arrows.size(), most_each));
    picture.arrows.insert(picture.arrows.end(), arrows.begin(), arrows.end());
  }
  reconnect_lone_boxes(into, picture);
  picture.arrows_left_out = total - picture.arrows.size();
}

}  // namespace

Picture picture_of(const Project& project, Question question, std::span<const FileId> changed,
                   std::size_t most_boxes) {
  FileRoles roles(project.graph.file_count());
  const std::vector<Link> links =
      changed.empty() ? links_of_project(project, roles) : links_of_change(project, question, changed, roles);
  Folding folding = fold_files(project, changed.empty() ? Mode::file : question.mode, roles, most_boxes);
  Picture picture{question, !changed.empty(), std::move(folding.boxes), {}};
  add_arrows(links, folding.box_of, picture);
  return picture;
}

}  // namespace ripple
