// What a build's records do not know: the steps that have not run, and those that ran before an edit.
#pragma once

#include "analyzer/loaders/ecosystems/cxx/depfile_steps.hpp"
#include "analyzer/loaders/ecosystems/cxx/makefiles.hpp"
#include "analyzer/loaders/ecosystems/cxx/step_graph.hpp"

namespace ripple {

/// Those that a gap in this step concerns.
[[nodiscard]] std::vector<FileId> files_compiled_by(const BuildStep& step, const StepsInGraph& in_graph);

/// For the steps that have no record, or a damaged one.
void add_steps_without_records(const Build& build, const StepsInGraph& in_graph, GraphBuilder& builder);

/// For what was written after the step or the rules that it goes into.
void add_stale_steps(const Build& build, const Producers& producers, const StepsInGraph& in_graph,
                     GraphBuilder& builder, unsigned threads);

/// Looks on disk for the sources that have no record, and that the evidence or a Makefile speaks of. Call it
/// when `builder` has all the records.
void add_sources_without_records(const DepfileEvidence& evidence, const Makefiles& makefiles,
                                 WorkingFolders& disk, GraphBuilder& builder);

}  // namespace ripple
