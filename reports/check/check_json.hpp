#pragma once

#include <string>

#include "analyzer/gate/verdict.hpp"

namespace ripple {

[[nodiscard]] std::string check_as_json(const Project& project, const Verdict& verdict);

}  // namespace ripple
