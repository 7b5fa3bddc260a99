// Dependencies that no graph shows, and that the user declares.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analyzer/model/graph.hpp"

namespace ripple {

/// Starts the key of the rule that joins the two sides of an entry.
inline constexpr std::string_view declared_input_mark = "[inputs] ";

struct DeclaredInput {
  std::string
      readers;  ///< A pattern for files, or for the names of tests. Empty if nothing reads the inputs.
  std::vector<std::string> inputs;
};

/// `graph` with those dependencies, and with those of `candidates` that are inputs. An entry whose readers
/// match nothing is left out, so that a slip there explains no file.
[[nodiscard]] Graph with_declared_inputs(const Graph& graph, std::span<const DeclaredInput> declared,
                                         std::span<const std::string> candidates);

}  // namespace ripple
