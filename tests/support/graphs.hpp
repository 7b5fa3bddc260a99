// Graphs written inline, and answers by name, so that a failure reads like the question.
#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <set>
#include <string>

#include "analyzer/impact/project.hpp"
#include "analyzer/loaders/load_graph.hpp"

namespace ripple {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Names = std::set<std::string>;
using Counts = std::map<std::string, Weight>;

/// The graph with these DOT statements.
Graph dot(const std::string& statements, const LoadOptions& options = {});
Project whole_project(Graph graph);

FileId file_id(const Graph& graph, const std::string& name);
Names file_names(const Graph& graph, const std::vector<FileId>& files);
Names affected_names(const Graph& graph, const Spread& reached);
Names affected_by(const Graph& graph, const std::string& changed, Question question = {});
Counts counts_of(const Graph& graph, Question question = {});

/// Every node and dependency on a line of its own, for comparing graphs.
std::string listing(const Graph& graph);

/// "file:line: message / remedy" of the Error that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

}  // namespace ripple
