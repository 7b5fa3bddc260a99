#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace ripple {

/// Does `parts` parts of a job at once, for code that is not safe on threads. The first is done `here`. Each
/// other is done `apart`, in a copy of this process, and what that returns is given to `take`, in order. A
/// part that fails apart is done here instead, which also gives its error.
void run_in_processes(std::size_t parts, const std::function<void(std::size_t)>& here,
                      const std::function<std::string(std::size_t)>& apart,
                      const std::function<void(std::string_view)>& take);

}  // namespace ripple
