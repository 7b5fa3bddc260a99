#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ripple {

struct DepfileRule {
  std::vector<std::string> targets;
  std::vector<std::string> inputs;
};

/// The rules of a depfile as gcc and clang write it, without those that have no inputs. Lines end in LF.
[[nodiscard]] std::vector<DepfileRule> parse_depfile(std::string_view text, const std::string& source);

}  // namespace ripple
