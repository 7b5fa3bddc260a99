#pragma once

#include <functional>
#include <optional>
#include <string>

namespace ripple {

/// Runs a function in a copy of this process, for code that is not safe on threads. The function must take no
/// lock that another thread could hold.
class ForkedTask {
 public:
  explicit ForkedTask(const std::function<std::string()>& work);
  ForkedTask(const ForkedTask&) = delete;
  ForkedTask& operator=(const ForkedTask&) = delete;
  ~ForkedTask();

  /// Waits for what the function returned. Absent if it threw or died, or no process could be started.
  [[nodiscard]] std::optional<std::string> result();

 private:
  int result_file_;
  int child_ = -1;
};

}  // namespace ripple
