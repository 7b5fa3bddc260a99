#include "analyzer/model/gap.hpp"

#include <fmt/format.h>

#include <tuple>

#include "analyzer/support/error.hpp"
#include "analyzer/support/lists.hpp"

namespace ripple {

void add_gap(std::vector<Gap>& gaps, Gap gap) {
  const auto statement = [](const Gap& each) {
    return std::tie(each.in_base, each.kind, each.reason, each.remedy);
  };
  auto place = std::ranges::lower_bound(gaps, statement(gap), {}, statement);
  if (place != gaps.end() && statement(*place) == statement(gap)) {
    place->files.insert(place->files.end(), gap.files.begin(), gap.files.end());
  } else {
    place = gaps.insert(place, std::move(gap));
  }
  sort_unique(place->files);
}

std::vector<Gap> gaps_of_both(std::vector<Gap> current, std::span<const Gap> base) {
  for (const Gap& gap : base) current.emplace_back(gap).in_base = true;
  return current;
}

std::string statement_of(const Gap& gap, std::string (*quote)(std::string_view)) {
  constexpr std::size_t most_named = 5;
  std::string text = gap.in_base ? "in the base, " : "";
  for (const std::string& name : at_most(gap.files, most_named))
    text.append(&name == gap.files.data() ? "" : ", ").append(quote(name));
  if (gap.files.size() > most_named) text += fmt::format(" and {} more", gap.files.size() - most_named);
  return text.append(gap.files.empty() ? "" : ": ").append(quote(gap.reason));
}

void refuse_for(const Gap& gap, const std::string& consequence) {
  throw Error(fmt::format("{}; {}", consequence, statement_of(gap)),
              fmt::format("{}{}--known-only answers for the known part alone.", gap.remedy,
                          gap.remedy.empty() ? "" : " "));
}

void require_complete(std::span<const Gap> gaps, const std::string& consequence) {
  const auto found = std::ranges::find(gaps, GapKind::incomplete, &Gap::kind);
  if (found != gaps.end()) refuse_for(*found, consequence);
}

}  // namespace ripple
