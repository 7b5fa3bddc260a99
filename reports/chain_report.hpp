#pragma once

#include <string>

#include "analyzer/impact/chain.hpp"
#include "analyzer/impact/project.hpp"
#include "reports/format/style.hpp"

namespace ripple {

struct WhyAnswer {
  Question question;
  FileId changed;
  FileId target;
  Chain chain;
  bool changed_is_edited = true;
  /// For a target that the changed file spares: the first step of another edit's chain to it.
  std::optional<Step> other_cause = {};
};

/// The result of `why`.
[[nodiscard]] std::string format_why(const Graph& graph, const WhyAnswer& answer, Style style);

/// How a step is edited, and what let the change through or stopped it. Empty if there is nothing to say.
[[nodiscard]] std::string describe_step(const Graph& graph, const Step& step);

}  // namespace ripple
