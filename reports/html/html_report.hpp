#pragma once

#include <map>
#include <string>
#include <string_view>

#include "analyzer/views/overview.hpp"

namespace ripple {

/// One page that needs no network.
[[nodiscard]] std::string format_html(const Project& project, const Overview& overview);

/// The page's markup, style and scripts by file name. The build generates this function.
std::map<std::string_view, std::string_view> page_sources();

}  // namespace ripple
