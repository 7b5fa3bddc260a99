#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analyzer/loaders/load_options.hpp"
#include "analyzer/model/graph.hpp"

namespace ripple {

/// Loaded graphs in a folder, by the digest of their input. No failure here is an error: the graph is parsed.
class GraphCache {
 public:
  explicit GraphCache(const LoadOptions& options);

  /// Small inputs parse faster than they are worth keeping.
  [[nodiscard]] bool takes(std::size_t input_size) const;
  [[nodiscard]] std::optional<Graph> find(const std::string& input_digest) const;
  void store(const std::string& input_digest, const Graph& graph) const;

 private:
  [[nodiscard]] std::string key_for(const std::string& input_digest) const;

  const LoadOptions& options_;
};

/// A digest of the library's source, so that no build takes another's entries. The build generates it.
std::string_view source_digest();

}  // namespace ripple
