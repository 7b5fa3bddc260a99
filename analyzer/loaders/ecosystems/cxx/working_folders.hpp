// A record of a compile step does not say where the compiler ran, so the disk is asked.
#pragma once

#include <map>
#include <mutex>
#include <span>
#include <string>
#include <vector>

namespace ripple {

/// Safe to use from several threads.
class WorkingFolders {
 public:
  explicit WorkingFolders(std::string root) : root_(std::move(root)) {}

  struct Step {
    std::string_view output;
    std::string_view source;
    std::span<const std::string> inputs = {};
  };

  /// The folders from which the step's paths lead to files: nearly always one, and none if its source is
  /// gone. `record_folder` is absolute.
  [[nodiscard]] std::vector<std::string> of(const Step& step, const std::string& record_folder);

  using Sources = std::multimap<std::string, std::string, std::less<>>;
  /// The paths of the sources below the root, by base name.
  [[nodiscard]] const Sources& sources_on_disk();

 private:
  [[nodiscard]] std::string nearest(const Step& step, const std::string& record_folder) const;
  [[nodiscard]] std::string mirrored_by_output(const Step& step) const;
  [[nodiscard]] std::vector<std::string> holding(std::string_view source);

  std::string root_;
  std::once_flag listed_;
  Sources sources_;
};

}  // namespace ripple
