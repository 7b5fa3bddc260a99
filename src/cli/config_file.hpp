#pragma once

#include <string>
#include <string_view>

#include "src/cli/options.hpp"

namespace ripple {

inline constexpr std::string_view config_file_name = "ripple.toml";

/// Fills in from a ripple.toml whatever no flag has set. An unknown key is an error.
void apply_config_file(const std::string& path, Settings& settings);

}  // namespace ripple
