#pragma once

#include <string>

#include "src/workspace/settings.hpp"

namespace ripple {

/// Fills in from a ripple.toml whatever no flag has set. An unknown key is an error.
void apply_config_file(const std::string& path, Settings& settings);

}  // namespace ripple
