// How work that is under way speaks to the user. Only the command line prints.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace ripple {

/// Its functions may be called from any thread.
struct Feedback {
  std::function<void(std::string_view)> note;
  /// What is being done now; empty when that is over.
  std::function<void(std::string)> activity;
  /// What another program wrote for the user.
  std::function<void(std::string_view)> verbatim;
};

}  // namespace ripple
