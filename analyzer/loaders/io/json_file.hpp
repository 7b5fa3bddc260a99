#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace ripple {

/// Throws if `text` nests too deeply: copying or comparing such a value would overflow the stack.
void require_shallow_json(std::string_view text, const std::string& source);

/// Parses `text`, which came from `source`. A syntax error names its line, and ends with `remedy`.
[[nodiscard]] nlohmann::json parse_json(std::string_view text, const std::string& source,
                                        const std::string& remedy);

}  // namespace ripple
