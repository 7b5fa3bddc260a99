#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "analyzer/impact/project.hpp"
#include "analyzer/support/tracing.hpp"

namespace ripple {

inline constexpr std::uint32_t usual_advice_steps = 10;

struct ReturnTypeToDeclare {
  NodeId function;
};

struct DependencyToCut {
  FileId dependent;
  FileId dependency;
  std::vector<Use> uses;  ///< Those between nodes that must go.
};

/// What a file gets in place of an include that is removed from it, or from a header that it reads.
struct Replacement {
  FileId file;
  std::uint32_t line;  ///< Of the include through which it had this so far.
  FileId header;       ///< To include; `none` for a forward declaration.
  NodeId type_name;    ///< Its label is that declaration.
};

struct IncludeToRemove {
  FileId includer;
  FileId header;
  std::uint32_t line;
  std::vector<Replacement> replacements = {};
};

/// Declarations to move to a header of their own, so that a change to one of them compiles fewer sources.
struct HeaderToSplit {
  FileId header;
  std::vector<NodeId> moved;
  std::vector<FileId> includers;  ///< Those that would include the new header.
  Weight cost_before;             ///< Of one change to a moved declaration.
  Weight cost_after;
  Weight saving;  ///< In the total, if each of the header's declarations changes equally often.
};

struct AdviceStep {
  std::variant<ReturnTypeToDeclare, DependencyToCut, IncludeToRemove> edit;
  Weight total_after;  ///< Exact, after this step and those before it.
  std::size_t group;   ///< Cuts that only help together share a number.
};

struct Advice {
  Question question;
  Weight total_before;
  std::vector<AdviceStep> steps;
  bool was_cut_short = false;  ///< Whether it ended at a limit too low for most sets of cuts.

  std::vector<HeaderToSplit> splits = {};

  /// What `step`, which is one of `steps`, saves by itself.
  [[nodiscard]] Weight saving_of(const AdviceStep& step) const {
    return excess(&step == steps.data() ? total_before : (&step - 1)->total_after, step.total_after);
  }
  [[nodiscard]] Weight total_after() const { return steps.empty() ? total_before : steps.back().total_after; }
  [[nodiscard]] Weight saving() const { return total_before - total_after(); }
  [[nodiscard]] bool helps_little() const { return saving() * 10 < total_before || steps.empty(); }
};

/// For C and C++.
struct EditLimits {
  /// Files that may be edited although they are installed, generated or not the project's.
  FileFlags also_editable = {};
  /// If set, it is asked about each edit, which is left out if it says no.
  std::function<bool(const IncludeToRemove&)> accepts = {};
};

/// Up to `most` edits, in order: includes to remove where sources are compiled apart, else return types to
/// declare (signature mode) or dependencies to cut (file mode). `importance` says how often each file's count
/// enters the total.
[[nodiscard]] Advice advise(const Project& project, Question question, ByFile<Weight> importance,
                            std::size_t most, const EditLimits& limits = {}, Caller caller = Caller());

}  // namespace ripple
