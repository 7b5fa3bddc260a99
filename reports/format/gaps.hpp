// How every format words a graph's gaps.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analyzer/model/gap.hpp"
#include "reports/format/escape.hpp"

namespace ripple {

/// "Gap (edited): a.x: edited after the graph was made. Make the graph again."
[[nodiscard]] std::string describe_gap(const Gap& gap, Quote quote = printable);

/// A sentence on what the figures cover, and then one for each gap. Empty if there are none.
[[nodiscard]] std::vector<std::string> gap_sentences(std::span<const Gap> gaps, Quote quote = printable);

/// The same for the first row of a CSV table, which has no place for a footnote.
[[nodiscard]] std::string gaps_in_one_cell(std::span<const Gap> gaps);

/// The same as lines of text, after a blank one.
[[nodiscard]] std::string gap_paragraph(std::span<const Gap> gaps);

/// The same as paragraphs of Markdown, each after a blank line.
[[nodiscard]] std::string gaps_as_markdown(std::span<const Gap> gaps);

}  // namespace ripple
