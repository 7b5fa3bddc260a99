#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/views/overview.hpp"

namespace ripple {

/// How a page was asked for. Paths are as seen from the root, where the page's commands are to be run.
struct PageRequest {
  std::string title;
  std::string graph;
  std::string build = "BUILD";                   ///< What `ripple extract` would read.
  std::vector<std::string> reading_flags = {};   ///< Those that decide what the graph and the project are.
  std::vector<std::string> counting_flags = {};  ///< Those that change counts, but no listing.
  std::vector<std::string> assumptions = {};     ///< Clauses: "a did not depend on b".
  std::uint32_t most_files = none;               ///< For the table of files. No figure depends on it.
};

/// One page that needs no network.
[[nodiscard]] std::string format_html(const Project& project, const Overview& overview,
                                      const PageRequest& request);

/// The page's markup, style and scripts by file name. The build generates this function.
std::map<std::string_view, std::string_view> page_sources();

}  // namespace ripple
