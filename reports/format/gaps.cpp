#include "reports/format/gaps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ripple {

std::string describe_gap(const Gap& gap, Quote quote) {
  return fmt::format("Gap ({}): {}.{}", name_of(gap.kind), statement_of(gap, quote),
                     gap.remedy.empty() ? "" : ' ' + quote(gap.remedy));
}

std::vector<std::string> gap_sentences(std::span<const Gap> gaps, Quote quote) {
  // A folder of graphs can have one for each.
  constexpr std::size_t most_shown = 20;
  std::vector<const Gap*> shown;
  for (const Gap& gap : gaps) shown.push_back(&gap);
  std::stable_partition(shown.begin(), shown.end(),
                        [](const Gap* gap) { return gap->kind != GapKind::caveat; });
  shown.resize(std::min(shown.size(), most_shown));
  std::vector<std::string> sentences;
  if (!gaps.empty()) sentences.emplace_back(known_part_notice);
  for (const Gap* gap : shown) sentences.push_back(describe_gap(*gap, quote));
  if (gaps.size() > most_shown)
    sentences.push_back(describe_gap(
        {GapKind::caveat, fmt::format("{} more gaps are left out here", gaps.size() - most_shown),
         "--format json lists them."},
        quote));
  return sentences;
}

std::string gaps_in_one_cell(std::span<const Gap> gaps) {
  return fmt::to_string(fmt::join(gap_sentences(gaps), " "));
}

std::string gap_paragraph(std::span<const Gap> gaps) {
  return gaps.empty() ? "" : fmt::format("\n{}\n", fmt::join(gap_sentences(gaps), "\n"));
}

std::string gaps_as_markdown(std::span<const Gap> gaps) {
  return gaps.empty() ? "" : fmt::format("\n{}\n", fmt::join(gap_sentences(gaps, markdown_code), "\n\n"));
}

}  // namespace ripple
